import type { HashWords } from "../../common/base/hash.ts";
import type { Address, Core } from "./core.ts";

export function hashAt(core: Core, hash: Address): HashWords {
  return [core.int(hash, 0) >>> 0, core.int(hash, 1) >>> 0];
}
