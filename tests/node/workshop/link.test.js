import fc from "fast-check";
import { expect, test } from "vitest";
import { ArcadeError } from "../../../common/base/errors.ts";
import { packText } from "../../../common/formats/packed.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { ourBoards } from "../../../common/games/bouscule/boards.ts";
import { readLink, writeLink } from "../../../common/games/files.ts";
import { OUR_PATTERNS } from "../../../web/games/bouscule/targets.ts";
import { sets } from "./arbitraries.js";

const LINK = writeLink({ name: "One", stages: [ourStages()[0]] });
const linkOf = (text) => `#level=1.${packText(new TextEncoder().encode(text))}`;

function codeOf(link) {
  try {
    return readLink(link);
  } catch (error) {
    expect(error).toBeInstanceOf(ArcadeError);
    return error.code;
  }
}

test("any set comes back from its link, which an address leaves as it is", () => {
  fc.assert(
    fc.property(sets, (set) => {
      const { href } = new URL(writeLink(set), "http://localhost/arcade/");
      expect(href).toMatch(/\/arcade\/#level=1\.[\w-]+$/);
      expect(readLink(href)).toEqual(set);
    }),
  );
});

test("a link carries its set's rules, which must be its game's", () => {
  const set = { name: "", rules: "1990", boards: [{ rows: ourBoards()[0].rows }] };
  expect(readLink(writeLink(set))).toEqual(set);
  expect(codeOf(linkOf(JSON.stringify({ ...set, rules: "classic" })))).toBe("bad-file");
});

test("a link of version 1 still opens", () => {
  expect(
    readLink(
      "#level=1.VwMAALdUEq-rVspLzE1VslI63FlyeKWSjlJSfmJRSrGSVXS1UlF-OYihZGhkbGJqZm5BiAbqHlU6qnSkK42tja0FAA",
    ),
  ).toEqual({
    name: "Été",
    boards: [{ rows: Array(19).fill("12345678".repeat(5)) }],
  });
});

test("each of our levels makes a link of under 300 characters, which leaves room for a site", () => {
  const links = [
    ...ourStages().map((stage) =>
      writeLink({ name: stage.name, rules: "classic", stages: [stage] }),
    ),
    ...ourBoards().map((board) => writeLink({ name: "", rules: "modern", boards: [board] })),
  ];
  expect(Math.max(...links.map(({ length }) => length))).toBeLessThan(300);
});

test("the largest set fits in a link", () => {
  const boards = Array(1000).fill({ ...ourBoards()[0], name: "\0".repeat(200) });
  const set = { name: "", boards, patterns: OUR_PATTERNS };
  expect(readLink(writeLink(set))).toEqual(set);
});

test("a link that is cut short anywhere is refused", () => {
  const cuts = Array.from(LINK.slice(0, -1), (_, length) => codeOf(LINK.slice(0, length)));
  expect(new Set(cuts)).toEqual(new Set(["bad-file"]));
});

test("a changed character never gives another level", () => {
  fc.assert(
    fc.property(fc.nat(LINK.length - 1), fc.string({ minLength: 1, maxLength: 1 }), (at, mark) => {
      const outcome = codeOf(LINK.slice(0, at) + mark + LINK.slice(at + 1));
      expect(["bad-file", "newer-version", readLink(LINK)]).toContainEqual(outcome);
    }),
    { numRuns: 300 },
  );
});

test("well-packed data that is no set is refused", () => {
  const fields = { name: fc.string(), stages: fc.jsonValue(), boards: fc.jsonValue() };
  const nearly = fc.record(fields, { requiredKeys: [] }).map((it) => JSON.stringify(it));
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), nearly), (text) => {
      expect(codeOf(linkOf(text))).toBe("bad-file");
    }),
  );
});

test.each([
  ["a later version", () => LINK.replace("=1.", "=2."), "newer-version"],
  ["4 MB of text", () => LINK + "A".repeat(4e6), "too-large"],
  ["a short link that unpacks to 4 MB", () => linkOf("[".repeat(4e6)), "too-large"],
  ["deep nesting", () => linkOf("[".repeat(1e5) + "]".repeat(1e5)), "bad-file"],
  ["what is not text", () => null, "bad-file"],
])("%s is refused by name", (_, link, code) => {
  expect(codeOf(link())).toBe(code);
});

test("a stage that cannot be played gets no link", () => {
  const stage = { ...ourStages()[0], rows: Array(43).fill("") };
  expect(() => writeLink({ name: "", stages: [stage] })).toThrow(/no launchpad/);
});
