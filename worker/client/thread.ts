import { expose } from "comlink";
import { createKernel } from "#kernels";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { KERNELS } from "../kernels/list.ts";
import { Host } from "./host.ts";

// This listens at once, and the wasm comes later by `boot`. In the other order WebKit loses calls.
expose(new Host(DEFINITIONS, { createKernel, KERNELS }));
