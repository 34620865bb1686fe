import { expose } from "comlink";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { StandaloneHost } from "../client/standalone.ts";
import { KERNELS } from "../kernels/list.ts";
import { createKernel } from "../kernels/present.ts";

expose(new StandaloneHost(DEFINITIONS, { createKernel, KERNELS }));
