/// <reference path="./packed.d.ts" />

import packed from "../../build/cores/whole/packed.json";
import type { CoreSource } from "./choose.ts";
import { unpackCore } from "./unpack.ts";

/** Every game and kernel. It lies inside the JavaScript, so the package needs no files beside it. */
export const wholeCore: CoreSource = async (simd) => unpackCore(packed, simd);
