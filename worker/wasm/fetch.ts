import { ArcadeError, messageOf } from "../errors.ts";

export async function fetchWasm(url: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw new ArcadeError("wasm-failed", `could not fetch ${url}: ${messageOf(cause)}`, { cause });
  }
}
