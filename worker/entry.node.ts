import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { Host } from "./host.ts";
import { endpointOf } from "./spawn/node-endpoint.ts";

if (parentPort) expose(new Host(), endpointOf(parentPort));
