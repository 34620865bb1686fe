import { DEFINITIONS } from "../../common/games/definitions.ts";
import type { Services } from "../client/serve.ts";
import { KERNEL_CLASSES } from "../kernels/classes.ts";

/** All that the whole core can do. */
export const EVERYTHING = { games: DEFINITIONS, kernels: KERNEL_CLASSES } satisfies Services;
