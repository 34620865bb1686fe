import { definition } from "../../../../common/games/blockbuster/definition.ts";
import { serve } from "../../../client/serve.ts";

serve({ games: [definition] });
