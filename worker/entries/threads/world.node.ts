import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { Host } from "../../client/host.ts";
import { endpointOf } from "../../client/spawn/node-endpoint.ts";
import { createEngine } from "../world-engine.ts";

if (parentPort) expose(new Host({ createEngine }), endpointOf(parentPort));
