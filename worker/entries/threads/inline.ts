import { serve } from "../../client/serve.ts";
import { EVERYTHING } from "../services.ts";

serve(EVERYTHING);
