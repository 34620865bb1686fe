// "phosphor-arcade/case": the element with none of our games, for a page that brings a cartridge.

import { lazyWorldCore } from "../../worker/core/lazy-world.ts";
import { defineArcade } from "./define.ts";

export * from "./exports.ts";

defineArcade({ games: [], core: lazyWorldCore });
