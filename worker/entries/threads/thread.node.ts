import { parentPort } from "node:worker_threads";
import { serve } from "../../client/serve.ts";
import { endpointOf } from "../../client/spawn/node-endpoint.ts";
import { EVERYTHING } from "../services.ts";

if (parentPort) serve(EVERYTHING, endpointOf(parentPort));
