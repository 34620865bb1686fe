// The worker that a page with a strict policy serves itself. It fetches the wasm that lies beside it.

import { fetchBytes } from "../../../common/base/fetch.ts";
import { serve } from "../../client/serve.ts";
import { buildName, type CoreSource } from "../../core/choose.ts";
import { EVERYTHING } from "../services.ts";

const core: CoreSource = (simd) =>
  fetchBytes(new URL(`core.${buildName(simd)}.wasm`, location.href).href, "wasm-failed");

serve({ ...EVERYTHING, core });
