/// <reference path="./packed.d.ts" />

import packed from "../../build/cores/world/packed.json";
import type { CoreSource } from "./choose.ts";
import { unpackCore } from "./unpack.ts";

/** The world alone, inside the JavaScript. Of `CoreExports` it has only the memory and its blocks. */
export const worldCore: CoreSource = async (simd) => unpackCore(packed, simd);
