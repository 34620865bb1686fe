import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { checkCartridge } from "../../common/cartridge/check.ts";
import type { Cartridge } from "../../worker/cartridge/types.ts";
import * as game from "../../worker/entries/game.node.ts";
import { about } from "../files.ts";

export function isCartridgeFile(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}

/**
 * Runs a file of TypeScript or JavaScript afresh, with all that it imports, and returns its default
 * export. It gets this copy of the package, so it need not have one beside it.
 */
export function loadCartridge(path: string): Promise<Cartridge> {
  return about(path, async () => {
    await stat(path);
    const { createJiti } = await import("jiti");
    const load = createJiti(import.meta.url, {
      moduleCache: false,
      fsCache: false,
      interopDefault: false,
      virtualModules: { "phosphor-arcade/game": game },
    });
    // `load.import` would leave JavaScript modules to Node, which runs each only once.
    const { default: cartridge } = load(resolve(path));
    if (!cartridge) throw new Error("it must have `export default defineGame({ … })`");
    checkCartridge(cartridge);
    return cartridge;
  });
}
