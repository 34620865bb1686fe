import { expect, test } from "vitest";
import { check } from "../../../cli/cartridge/check.ts";
import { cartridgeFile } from "../../support/cartridge-file.js";

test.each([
  ["Math.random;", { tick: "state.seen = Math.random();" }],
  ["Date;", { tick: "state.seen = new Date().getSeconds();" }],
  ["Math.sin, which differs", { tick: "state.seen = Math.fround(Math.sin(state.x));" }],
  [
    "Math.cos, which differs",
    { top: "export const C = Math.cos(1);", tick: "state.seen = pace.C;" },
  ],
  ["a draw that changes the state", { draw: "state.seen++;" }],
  ["a pilot that changes the state", { pilot: "state.seen++;" }],
  ["a variable outside", { top: "export const all = [];", tick: "state.seen = pace.all.push(1);" }],
  ["something from outside", { tick: "state.seen = crypto.randomUUID();" }],
])("check names the first tick that differs, and its cause: %s", async (cause, parts) => {
  await expect(check([cartridgeFile(parts), "--ticks", "100"])).rejects.toThrow(
    `seed 1 differ at tick 37. The likely cause is ${cause}`,
  );
});
