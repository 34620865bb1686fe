import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import { createKernel } from "#kernels";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { Host } from "../client/host.ts";
import { endpointOf } from "../client/spawn/node-endpoint.ts";
import { KERNELS } from "../kernels/list.ts";

if (parentPort) expose(new Host(DEFINITIONS, { createKernel, KERNELS }), endpointOf(parentPort));
