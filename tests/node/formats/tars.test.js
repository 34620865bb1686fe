import { readdirSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { gather, stagesOf } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { baseName } from "../../../common/formats/file.ts";
import { fixture, fixturePath } from "../../support/originals.js";
import { thrown } from "../../support/play.js";

const tar = (name) => fixture(`archives/tars/${name}`);
const NAMES = readdirSync(fixturePath("archives/tars"));
const STAGES = ["Sunrise", "Slot Machine", "Sunrise", "Slot Machine", "Ghost"];
const DAMAGED = "a.tar: the archive is truncated or damaged";

test.each(NAMES)("%s gives the same stages in the same order, gzipped or not", (name) => {
  for (const bytes of [tar(name), gunzipSync(tar(name))]) {
    const { found, skipped } = gather([{ name: "no extension", bytes }]);
    // stage3 is a hard link to stage0, and stage4 a symbolic one to stage2.
    expect(stagesOf(found).map(({ name }) => name)).toEqual(STAGES);
    expect(found[0].file).toMatch(/^my game\/(long )*(path\/)?été stages\/stage0$/);
    const holes = /v7|ustar/.test(name) ? [] : ["holes"];
    expect(skipped.map(baseName).sort()).toEqual([...holes, "stage5@", "zeros"]);
  }
});

test.each(["tar-v7", "tar-gnu", "bsdtar-pax"])("%s is refused wherever it is cut", (name) => {
  const bytes = gunzipSync(tar(`${name}-file.tgz`));
  const end = bytes.findLastIndex((byte) => byte !== 0);
  for (let at = 256; at <= end; at += at < 20_000 ? 256 : 8192) {
    expect(thrown(() => gather([{ name: "a.tar", bytes: bytes.subarray(0, at) }])).message).toBe(
      DAMAGED,
    );
  }
});

test("a header that is damaged is refused, and is not taken for the end", () => {
  const bytes = gunzipSync(tar("tar-ustar-file.tgz"));
  bytes[bytes.lastIndexOf("stage10")] ^= 1;
  expect(thrown(() => gather([{ name: "a.tar", bytes }])).message).toBe(DAMAGED);
});
