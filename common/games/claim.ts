import { hashText } from "../base/hash.ts";
import { damaged } from "../engine/replay/faults.ts";
import type { Claim } from "../engine/types.ts";
import { readReplay } from "./setups.ts";

/** What a replay of any game or cartridge says of itself. It is not played, so it may be false. */
export function readClaim(bytes: Uint8Array): Claim {
  const { setup, ticks, score, hash, assisted, intact } = readReplay(bytes);
  if (!intact) throw damaged("wrongChecksum");
  return { setup, ticks, score, hash: hashText(hash), assisted };
}
