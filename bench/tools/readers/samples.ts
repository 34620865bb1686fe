// For each reader, a file of any multiple of the usual size.

import { readFileSync } from "node:fs";
import { readReplayLink } from "../../../common/engine/replay/link.ts";
import { packText } from "../../../common/formats/packed.ts";
import { decodeText, encodeText } from "../../../common/formats/text.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { REPLAY_FRAGMENT } from "../../../web/replay/fragment.ts";
import { readBackup } from "../../../web/storage/backup.ts";
import { mergeItems } from "../../../web/storage/merge.ts";
import { Store } from "../../../web/storage/store.ts";
import { upgrade } from "../../../web/storage/version-1.ts";
import { loadEngine } from "../../../worker/entries/engine.ts";
import * as formats from "../../../worker/entries/formats.ts";

export interface Sample {
  bytes: number;
  read(): unknown;
}

const engine = await loadEngine();
const STAGES = ourStages().slice(0, 7);
const TICKS_A_MINUTE = 3600;

const fixture = (name: string): Uint8Array => readFileSync(`tests/fixtures/${name}`);

function many<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function sample<File extends { length: number }>(
  file: File,
  read: (file: File) => unknown,
): Sample {
  return { bytes: file.length, read: () => read(file) };
}

/** These formats have a fixed length, so only blank lines can make a good file longer. */
function padded(bytes: Uint8Array, times: number): Uint8Array {
  const text = decodeText("the sample", bytes);
  return encodeText(text.padEnd(text.length * times, "\n"));
}

function replayOf(minutes: number): Uint8Array {
  const game = engine.start({ game: "bouscule", seed: 1, balls: 999 });
  game.autoplay(minutes * TICKS_A_MINUTE);
  return game.replay();
}

function backupOf(times: number): Uint8Array {
  const backup = JSON.parse(decodeText("the sample", fixture("store-1.json")));
  const { items } = backup;
  const saves = many(10 * times, (at) => [`save:bouscule:${at}`, items["save:bouscule:three"]]);
  items.spent.saves = many(10 * times, (at) => `save:bouscule:gone${at}@1`);
  return encodeText(
    JSON.stringify({ ...backup, items: { ...items, ...Object.fromEntries(saves) } }),
  );
}

function importBackup(bytes: Uint8Array): void {
  const store = new Store(false);
  mergeItems(store, upgrade(readBackup(bytes, "the sample").items).items);
  for (const name of store.list("")) store.remove(name);
}

const levelLinkOf = (times: number): string =>
  formats.writeLink({ name: "Set", stages: many(times, () => STAGES).flat() });

export const SAMPLES: Record<string, (times: number) => Sample> = {
  stage: (times) => sample(padded(formats.writeStage(STAGES[0]), times), formats.readStage),
  scores: (times) => sample(encodeText("100:0:computer\n".repeat(12 * times)), formats.readScores),
  board: (times) => sample(padded(fixture("mallard/TABLEAU1.TBL"), times), formats.readBoard),
  save: (times) => sample(padded(fixture("mallard/PARTIE.PEC"), times), formats.readSave),
  record: (times) => sample(padded(fixture("mallard/RECORD.BUT"), times), formats.readRecord),
  discs(times) {
    const bytes = fixture("discs/standard.dsk");
    const discs = many(times, (at) => ({ name: `${at}.dsk`, bytes }));
    return { bytes: bytes.length * times, read: () => formats.gather(discs, "the folder") };
  },
  archive(times) {
    const files = many(7 * times, (at) => ({
      name: `stage${at}`,
      bytes: formats.writeStage(STAGES[at % 7]),
    }));
    return sample(formats.writeZip(files), formats.inspect);
  },
  "level link": (times) => sample(levelLinkOf(times), formats.readLink),
  "… with junk after it": (times) =>
    sample(levelLinkOf(1).padEnd(20_000 * times, "A"), formats.readLink),
  "replay link": (times) => sample(REPLAY_FRAGMENT + packText(replayOf(times)), readReplayLink),
  replay: (times) => sample(replayOf(times), (replay) => engine.verify(replay)),
  backup: (times) => sample(backupOf(times), importBackup),
};
