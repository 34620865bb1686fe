// The host of the worker that a strict site serves itself. It fetches the wasm that lies beside it.

import { throwPlain, workerFailed } from "../../common/base/errors.ts";
import { fetchBytes } from "../../common/base/fetch.ts";
import { version } from "../../package.json";
import { Host } from "./host.ts";

export class StandaloneHost extends Host {
  /** This file is copied by hand, so an upgrade of the package can leave it behind. */
  async fetchAndBoot(simd: boolean, pageVersion: string): Promise<void> {
    if (pageVersion !== version) {
      const cause = `it is of version ${version}, and the page's script is of ${pageVersion}`;
      throwPlain(workerFailed(cause));
    }
    const url = new URL(`core.${simd ? "simd" : "baseline"}.wasm`, location.href);
    await this.boot({ bytes: await fetchBytes(url.href, "wasm-failed").catch(throwPlain), simd });
  }
}
