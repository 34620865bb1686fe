// The checked core, on which every test in this folder runs, notices a misuse of its memory.

import { expect, test } from "vitest";
import { loadCore } from "./support.js";

const fresh = () => loadCore({ simd: true });

test("a failed assertion names its file, its line and its message", async () => {
  const { createBodies, placeBody, createOutline } = (await fresh()).exports;
  expect(() => placeBody(createBodies(3), 99, createOutline(1), 0, 0, 1, 0)).toThrow(
    /^assembly\/physics\/kernels\/bodies\.ts:\d+: no such body$/,
  );
});

test("a write past the end of a block is found when the block is released", async () => {
  const core = await fresh();
  const block = core.allocate(5);
  core.bytes(block, 6).fill(1);
  expect(() => core.exports.release(block)).toThrow("something wrote past the end of a block");
});

test("a block cannot be released twice", async () => {
  const core = await fresh();
  const [block] = [core.allocate(64), core.allocate(64)];
  core.exports.release(block);
  expect(() => core.exports.release(block)).toThrow("it was released");
});
