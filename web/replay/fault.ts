import { readReplay } from "../../common/games/setups.ts";
import type { Glass } from "../case/glass.ts";
import type { Words } from "../kit/words.ts";
import { digest } from "../storage/ids.ts";
import { keepReplay } from "../storage/replays.ts";
import type { Store } from "../storage/store.ts";
import { saveReplay } from "./save.ts";

/** Keeps the replay of a cartridge that threw, and offers it as a file to send to its maker. */
export function keepFault(
  { replay, message }: { replay: Uint8Array; message: string },
  store: Store,
  glass: Glass,
  words: Words,
): void {
  const { setup, score, hash } = readReplay(replay);
  // The same fault, met again after a reload, is kept once.
  keepReplay(store, `fault-${digest([setup, hash])}`, replay, {
    score,
    date: Date.now(),
    name: message.slice(0, 80),
  });
  glass.addToFault({
    label: words("keepReplay"),
    act: () => saveReplay(replay, `${setup.game}-${score}`, words),
  });
}
