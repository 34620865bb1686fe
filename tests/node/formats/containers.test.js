import { zipSync } from "fflate";
import {
  boardsOf,
  gather,
  inspect,
  listDisc,
  readZip,
  stagesOf,
  writeBoard,
  writeStage,
  writeZip,
} from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { fixture } from "../../support/originals.js";
import { thrown } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { board } from "../bouscule/support.js";
import { randomOf } from "../soak/simulate.js";
import { bytesOf, discOf, textOf } from "./support.js";

const EXPECTED = JSON.parse(textOf(fixture("discs/expected.json")));
const DISC = fixture("discs/standard.dsk");
const boardFile = (name, column) => ({ name, bytes: writeBoard(board([column, 3, 4])) });
const refusal = (bytes, name) => thrown(() => inspect(bytes, name));

test.each(Object.keys(EXPECTED))("%s gives its boards, record and save, bare or zipped", (name) => {
  const bytes = fixture(`discs/${name}`);
  const { kind, files } = inspect(bytes);
  expect([kind, files.map((file) => file.name)]).toEqual(["disc", Object.keys(EXPECTED[name])]);
  for (const file of files)
    expect({ ...file, name: file.holder }).toMatchObject(EXPECTED[name][file.name]);
  const zip = writeZip([
    { name: "game/jeu.DSK", bytes },
    { name: "read me.txt", bytes: bytesOf("1990 was a good year") },
  ]);
  expect(inspect(zip)).toEqual({ kind, files });
});

test.each([{}, { extended: true }, { large: true }, { extended: true, large: true }])(
  "a disc %j is read through interleaving, fragments, extents and attributes",
  (format) => {
    const long = {
      name: "LONG.DAT",
      bytes: Uint8Array.from({ length: 40_064 }, (_, at) => at % 251),
    };
    const boards = [
      boardFile("DRAFT.TBL", 1),
      boardFile("TABLEAU2.TBL", 2),
      boardFile("TABLEAU1.TBL", 3),
    ];
    const disc = discOf([long, ...boards, { ...boardFile("TABLEAU3.TBL", 4), user: 0xe5 }], format);
    expect(listDisc(disc, "disc")[0].read()).toEqual(long.bytes);
    expect(boardsOf(gather([{ name: "disc", bytes: disc }]).found)).toEqual([
      board([3, 3, 4]),
      board([2, 3, 4]),
    ]);
  },
);

test("a truncated disc, one without this game, and a code of 9 on a disc each get their message", () => {
  expect(refusal(DISC.slice(0, 100_000), "a.dsk").message).toBe(
    "a.dsk, track 20: the image is truncated",
  );
  const other = discOf([{ name: "LETTER.TXT", bytes: bytesOf("Dear Sir") }]);
  expect(refusal(other, "a.dsk").message).toBe("a.dsk: this disc has no files of Le Bouscule Tout");
  const nine = { name: "TABLEAU1.TBL", bytes: boardFile("", 0).bytes.with(1, 0x39) };
  expect(refusal(discOf([nine]), "a.dsk").message).toMatch(
    /^a.dsk, TABLEAU1.TBL, line 1: .*code 9/,
  );
});

test("a zip gives its stages in numeric order, and lists what it skips", () => {
  const files = [10, 2, 0].map((n) => ({
    name: `set/stage${n}`,
    bytes: writeStage(stage({}, { name: `N${n}` })),
  }));
  const others = ["__MACOSX/set/._stage0", "set/README"].map((name) => ({
    name,
    bytes: bytesOf("\0\x05hello"),
  }));
  const { found, skipped } = gather([{ name: "set.zip", bytes: writeZip([...files, ...others]) }]);
  expect(stagesOf(found).map(({ name }) => name)).toEqual(["N0", "N2", "N10"]);
  expect(skipped).toEqual(others.map(({ name }) => name));
});

test("one bad file refuses the whole zip, and so does damage that only its checksum shows", () => {
  const good = writeStage(stage());
  const zip = writeZip([
    { name: "stage0", bytes: good },
    { name: "stage1", bytes: good.slice(0, 300) },
  ]);
  expect(refusal(zip, "set.zip").message).toMatch(/^set.zip, stage1, line \d+: /);
  const stored = zipSync({ stage0: good }, { level: 0 });
  expect(refusal(stored.with(100, 0x31), "set.zip").message).toBe("set.zip, stage0: it is damaged");
  expect(refusal(stored.slice(0, -9), "set.zip").message).toBe(
    "set.zip: the zip is truncated or damaged",
  );
});

test("the limits hold: 8 MB a file, also once unzipped or falsely declared, and 1,000 files", () => {
  const huge = new Uint8Array(8 * 1024 * 1024 + 1);
  const bomb = zipSync({ big: huge });
  const many = zipSync(
    Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`f${at}`, bytesOf("x")])),
  );
  expect([huge, bomb, many].map((bytes) => refusal(bytes, "f").code)).toEqual(
    Array(3).fill("too-large"),
  );
  const liar = Buffer.from(bomb);
  liar.writeUInt32LE(500, liar.lastIndexOf("PK\x01\x02") + 24);
  expect(refusal(liar, "f").message).toBe("f, big: it is damaged");
});

test("the limits hold for all the zips of a folder together", () => {
  const zipsOf = (count, files) =>
    Array.from({ length: count }, (_, at) => ({ name: `${at}.zip`, bytes: zipSync(files) }));
  const large = zipsOf(9, { "blank.bin": new Uint8Array(8_000_000).fill(0x1a) });
  expect(thrown(() => gather(large, "f")).message).toBe(
    "8.zip, blank.bin: larger than 64 MB in all",
  );
  const notes = Array.from({ length: 600 }, (_, at) => [`${at}.txt`, bytesOf("a note")]);
  expect(thrown(() => gather(zipsOf(2, Object.fromEntries(notes)), "f")).message).toMatch(
    /^1\.zip, .*: more than 1,000 files$/,
  );
});

test("a zip of data that deflate could not shrink is read whole", () => {
  const random = randomOf(1);
  const bytes = Uint8Array.from({ length: 300_000 }, () => random() * 256);
  expect(Buffer.compare(readZip(zipSync({ noise: bytes }))[0].bytes, bytes)).toBe(0);
});
