import { definition } from "../../../../common/games/bouscule/definition.ts";
import { serve } from "../../../client/serve.ts";

serve({ games: [definition] });
