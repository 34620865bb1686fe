import { definition } from "../../../../common/games/shotblast/definition.ts";
import { serve } from "../../../client/serve.ts";

serve({ games: [definition] });
