import { gunzipSync, gzipSync } from "node:zlib";
import {
  gather,
  inspect,
  readZip,
  stagesOf,
  writeBoard,
  writePatterns,
  writeStage,
  writeZip,
} from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { cpmStem } from "../../../common/formats/cpm.ts";
import { fixture } from "../../support/originals.js";
import { thrown } from "../../support/play.js";
import { stage } from "../blockbuster/support.js";
import { board } from "../bouscule/support.js";
import { bytesOf } from "./support.js";

const archive = (name) => fixture(`archives/${name}`);
const TAR_GZ = archive("gnu.tar.gz");
const refusal = (bytes, name) => thrown(() => inspect(bytes, name));
const many = (count, name, bytes) =>
  Array.from({ length: count }, (_, at) => ({ name: name(at), bytes }));

// The fixtures were made by Info-ZIP and GNU tar.
test.each([
  ...["zip64.zip", "streamed.zip", "gnu.tar.gz", "v7.tar.gz", "pax.tar.gz"].map((name) => [
    name,
    archive(name),
  ]),
  ["plain.tar", gunzipSync(TAR_GZ)],
])("%s gives its stages, and lists the rest", (name, bytes) => {
  const { found, skipped } = gather([{ name, bytes }]);
  expect(stagesOf(found).map(({ name }) => name)).toEqual(["Sunrise", "Lighthouse"]);
  const link = name.includes(".tar") ? ["game/link.c"] : [];
  expect(skipped).toEqual(["game/empty", ...link, "game/main.c", "game/STAGES/nb_stages"]);
  expect(inspect(bytes, "no extension").kind).toBe("archive");
});

test("a gzipped disc is that disc", () => {
  const disc = fixture("discs/standard.dsk");
  expect(inspect(gzipSync(disc), "game.dsk.gz")).toEqual(inspect(disc));
});

test("a damaged, locked or oversized archive gets its own message", () => {
  const damaged = "a.tgz: the archive is truncated or damaged";
  const wrongCrc = TAR_GZ.with(-6, TAR_GZ.at(-6) ^ 1);
  for (const bytes of [TAR_GZ.slice(0, 300), wrongCrc, bytesOf("hello")]) {
    expect(refusal(bytes, "a.tgz").message).toBe(damaged);
  }
  expect(refusal(archive("password.zip"), "a.zip").message).toBe(
    "a.zip, game/STAGES/stage0: it needs a password",
  );
  expect(refusal(gzipSync(Buffer.alloc(9e6)), "a.gz").message).toBe("a.gz, a: larger than 8 MB");
  expect(refusal(gzipSync(Buffer.alloc(8e7), { level: 1 }), "a.gz").message).toBe(
    "a.gz: larger than 64 MB in all",
  );
});

test.each(["utf8", "latin1"])("a name in a zip may be %s without saying so", (encoding) => {
  const name = Buffer.from("été", encoding);
  const zip = Buffer.from(writeZip([{ name: "x".repeat(name.length), bytes: bytesOf("1") }]));
  for (const at of [zip.indexOf("xxx"), zip.lastIndexOf("x".repeat(name.length))])
    zip.set(name, at);
  expect(readZip(zip)[0].name).toBe("été");
});

test("a full set of boards opens with its patterns, zipped or not", () => {
  const boards = many(1000, (at) => `T${at}.TBL`, writeBoard(board([1, 1, 1])));
  const files = [
    ...boards,
    { name: "MOTIFS.BAS", bytes: writePatterns(Array(8).fill(Array(8).fill(1))) },
  ];
  expect(gather([{ name: "set.zip", bytes: writeZip(files) }]).found).toHaveLength(1001);
  expect(gather(files, "set").found).toHaveLength(1001);
});

test("1,001 stages are refused, however they are brought", () => {
  const stages = many(1001, (at) => `stage${at}`, writeStage(stage()));
  const zipOf = (files) => ({ name: "set.zip", bytes: writeZip(files) });
  const drops = [stages, [zipOf(stages)], [stages[0], zipOf(stages.slice(1))]];
  expect(drops.map((files) => thrown(() => gather(files)).message)).toEqual([
    "the files: more than 1,000 files",
    "set.zip: more than 1,000 files",
    "the files: more than 1,000 levels",
  ]);
});

test("a name for CP/M has at most eight plain capitals and digits", () => {
  expect(["Château d'été 12", "a.b:c*", "山田"].map(cpmStem)).toEqual(["CHATEAUD", "ABC", ""]);
});
