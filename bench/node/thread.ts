import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { endpointOf } from "../../worker/client/spawn/node-endpoint.ts";
import { player } from "../scenes/timing/workers.ts";
import { timePair } from "./pair.ts";

const thread = { ...player, timePair };
export type BenchThread = typeof thread;

if (parentPort) expose(thread, endpointOf(parentPort));
