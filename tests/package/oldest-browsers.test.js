// All that is built for browsers, against MDN's tables for the oldest ones that we name.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { IN_WORDS, OLDEST } from "../../scripts/oldest-browsers.js";
import { ROOT } from "../support/command.js";
import { tooNewIn } from "./compat/scripts.js";
import { tooNewInSheet } from "./compat/sheets.js";

/** Each is asked for first, or called only where it is known to exist. */
const OPTIONAL = [
  ...["OffscreenCanvas", ".transferToImageBitmap()"],
  ...["document.fullscreenEnabled", "document.fullscreenElement", "document.exitFullscreen"],
  ...[".requestFullscreen()", ".showPopover()", ".replaceSync()", ".getHighEntropyValues()"],
  ...["navigator.keyboard", ".getLayoutMap()", "navigator.share", "navigator.userActivation"],
  ...["navigator.wakeLock", "navigator.canShare", "navigator.vibrate", ".commit()"],
  // In comlink's and noble's code.
  ...["Error.captureStackTrace", "Uint8Array.fromHex", ".toHex()"],
  // Not the browser's: a field of valibot's schemas.
  ".fallback()",
  // A wasm memory's, which is as old as wasm. The tables mean a shared buffer's.
  ".grow()",
];

const OPTIONAL_CSS = [
  // The build adds a prefix, or the sheet has a fallback.
  ...["appearance", "text-size-adjust", "user-select", "height: fit-content", "width: fit-content"],
  ...["aspect-ratio", "dvh", "::backdrop"],
  // The tables speak of flex boxes, and these are in grids.
  ...["align-self: start", "align-content: start", "justify-content: start"],
  // Without these a page is plainer, and works the same.
  ...[
    ":focus-visible",
    ":where",
    "accent-color",
    "color-scheme",
    "contain",
    "scrollbar-width",
    "scrollbar-color",
  ],
  ...["forced-color-adjust", "image-rendering: pixelated", "overflow-wrap: anywhere"],
  ...["overscroll-behavior", "-webkit-tap-highlight-color", "-webkit-touch-callout"],
];

/** tinybench tidies a stack trace with newer calls, and goes on if they throw. */
const GUARDED = /try\{let [\w$]+=Error\.stackTraceLimit;[^{}]*\}catch\{\}/g;

const read = (path) => readFileSync(join(ROOT, path), "utf8").replace(GUARDED, "");
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

/** The modules that some entries of the package import, and those entries. */
function reachedFrom(...entries) {
  const reached = new Set(entries);
  for (const path of reached) {
    for (const [, name] of read(path).matchAll(/(?:from |import ?\(?)"(\.[^"]+\.js)"/g)) {
      reached.add(join(path, "..", name));
    }
  }
  return [...reached];
}

const PACKAGE = reachedFrom(
  ...["index", "worker", "engine", "formats", "tube"].map((name) => `dist/${name}.js`),
);

test.each([
  ["the site", [...filesIn("dist/site/assets", ".js"), "dist/site/sw.js"]],
  ["the script tag", ["dist/phosphor-arcade.js", "dist/standalone/worker.js"]],
  ["the package", PACKAGE],
])("%s needs no syntax or API that they lack", (_, paths) => {
  expect(tooNewIn(paths.map(read)).filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test("nor does any style sheet", () => {
  const faults = filesIn("web", ".css").flatMap((path) =>
    tooNewInSheet(read(path)).flatMap((it) => (OPTIONAL_CSS.includes(it) ? [] : `${path} ${it}`)),
  );
  expect(faults).toEqual([]);
});

test("the check sees what is too new, even in a worker's text", () => {
  const worker = JSON.stringify("postMessage(structuredClone(/(?<=a)b/))");
  const script = `class A { #a() {} static {} } Object.hasOwn({ at: 1 }, [].at(0), ${worker})`;
  expect(tooNewIn([script]).join()).toBe(
    ".at(),Object.hasOwn,lookbehind,static block,structuredClone",
  );
  const css = "a:has(b) :is(p, .q) { color: color-mix(in srgb, red, blue); i { translate: 1cqw } }";
  expect(tooNewInSheet(css).join()).toBe(":has,:is,color-mix(),cqw,nesting,translate");
});

test("what a host's page loads is ASCII, so its encoding does not matter", () => {
  const paths = ["dist/phosphor-arcade.js", "dist/standalone/worker.js", ...PACKAGE];
  expect(paths.filter((path) => /\P{ASCII}/u.test(read(path)))).toEqual([]);
});

test("the manual and the site's notice name the same browsers", () => {
  for (const path of ["dist/site/index.html", "dist/phosphor-arcade.html"]) {
    expect(read(path).includes(IN_WORDS), path).toBe(true);
  }
  for (const browser of Object.entries(OLDEST)) {
    expect(read("docs/browsers.md")).toContain(browser.join(" "));
  }
});
