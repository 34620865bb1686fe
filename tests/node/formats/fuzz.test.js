// Whatever a reader is given, the outcome is a value or a named error.

import { expect, test } from "vitest";
import { readReplayLink } from "../../../common/engine/replay/link.ts";
import { packText } from "../../../common/formats/packed.ts";
import * as links from "../../../common/games/files.ts";
import { readBackup } from "../../../web/storage/backup.ts";
import { mergeBackup } from "../../../web/storage/merge.ts";
import { Store } from "../../../web/storage/store.ts";
import * as formats from "../../../worker/entries/formats.ts";
import { fixture } from "../../support/originals.js";
import { engine, thrown } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { randomOf } from "../soak/simulate.js";
import { bytesOf, textOf } from "./support.js";

const STAGE = formats.writeStage(stage());
const REPLAY = fixture("replays/swarf-keys.replay");
const SCORES = bytesOf("100:0:computer\n".repeat(12));
const readWholeDisc = (bytes) => formats.listDisc(bytes, "f").map((file) => file.read());

const READERS = {
  stage: [formats.readStage, STAGE],
  scores: [formats.readScores, SCORES],
  board: [formats.readBoard, fixture("mallard/TABLEAU1.TBL")],
  save: [formats.readSave, fixture("mallard/PARTIE.PEC")],
  record: [formats.readRecord, fixture("mallard/RECORD.BUT")],
  disc: [readWholeDisc, fixture("discs/standard.dsk")],
  archive: [
    formats.readZip,
    formats.writeZip([
      { name: "a", bytes: STAGE },
      { name: "b", bytes: SCORES },
    ]),
  ],
  "level link": [
    (bytes) => links.readLink(textOf(bytes)),
    bytesOf(links.writeLink({ game: "blockbuster", name: "Set", stages: [stage()] })),
  ],
  "replay link": [(bytes) => readReplayLink(textOf(bytes)), bytesOf(`#replay=${packText(REPLAY)}`)],
  replay: [(bytes) => engine.verify(bytes), REPLAY],
  backup: [
    (bytes) => mergeBackup(new Store(false), readBackup(bytes, "f")),
    fixture("store-1.json"),
  ],
};

/** A few flips, cuts, repeats and splices, most of them near the ends, where the headers are. */
function mutated(sample, random) {
  let bytes = Buffer.from(sample);
  const below = (limit) => Math.floor(random() * limit);
  for (let changes = 1 + below(4); changes > 0; changes--) {
    const near = below(Math.min(bytes.length, [64, 600, 6000][below(3)]));
    const at = [near, bytes.length - 1 - near, below(bytes.length)][below(3)];
    const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
    const kind = below(8);
    if (kind === 0) bytes = head;
    else if (kind === 1) bytes = Buffer.concat([head, tail.subarray(below(40))]);
    else if (kind === 2) bytes = Buffer.concat([head, tail.subarray(0, below(400)), tail]);
    else bytes[at] = [below(256), 0, 0xff, 0x39, 0x2d][kind - 3];
  }
  return new Uint8Array(bytes);
}

test.each(Object.keys(READERS))("a damaged %s gives a value or a named error", (name) => {
  const [read, sample] = READERS[name];
  const random = randomOf(name.length);
  const codes = new Set();
  read(sample);
  for (let round = 0; round < 300; round++) {
    const bytes = mutated(sample, random);
    for (const attempt of [read, formats.inspect]) {
      try {
        attempt(bytes);
      } catch (error) {
        if (error.name !== "ArcadeError") throw error;
        codes.add(error.code);
      }
    }
  }
  expect([...codes].join()).toMatch(
    /^((bad-file|bad-replay|false-replay|newer-version|too-large|too-long),?)+$/,
  );
});

test("a backup past 256 MB is refused", () => {
  const bytes = new Uint8Array(256 * 1024 * 1024 + 1);
  expect(thrown(() => readBackup(bytes, "f")).code).toBe("too-large");
});

test.each(["stage", "scores", "board", "save", "record", "disc", "archive"])(
  "a %s past 8 MB is refused",
  (name) => {
    expect(thrown(() => READERS[name][0](new Uint8Array(8 * 1024 * 1024 + 1))).code).toBe(
      "too-large",
    );
  },
);

test.each([" ", "\n", "0", ",", "1 ", "206,", "a", "1:", "#\n", '"'])(
  "a megabyte of %j does not hang any text reader",
  (unit) => {
    const bytes = bytesOf(`1 2\n3 4\n${unit.repeat(1_000_000 / unit.length)}x`);
    for (const read of [
      formats.readStage,
      formats.readScores,
      formats.readBoard,
      formats.readSave,
      formats.readRecord,
      formats.inspect,
    ]) {
      expect(thrown(() => read(bytes)).code).toBe("bad-file");
    }
  },
);
