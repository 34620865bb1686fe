import { definition } from "../../../../common/games/swarf/definition.ts";
import { serve } from "../../../client/serve.ts";

serve({ games: [definition] });
