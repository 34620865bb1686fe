import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { endpointOf } from "../../worker/client/spawn/node-endpoint.ts";
import { player } from "../scenes/timing/workers.ts";

if (parentPort) expose(player, endpointOf(parentPort));
