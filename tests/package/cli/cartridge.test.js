// check, run, verify and inspect, on a cartridge's file.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cartridgeFile } from "../../support/cartridge-file.js";
import { command, scratchFolder } from "../../support/command.js";

const check = (parts) => command("check", cartridgeFile(parts), "--ticks", "100");

test("a sound cartridge passes the check, runs, and its replay is read and verified", () => {
  const file = cartridgeFile({});
  expect(JSON.parse(command("check", file, "--ticks", "100").stdout)).toEqual({
    game: "drift",
    version: 1,
    deterministic: true,
    games: 4,
    ticks: 400,
  });
  const replay = join(scratchFolder(), "drift.replay");
  const ran = JSON.parse(command("run", file, "--seed=3", "--ticks=50", "--record", replay).stdout);
  expect(ran).toMatchObject({ tick: 50, score: 25 });
  expect(JSON.parse(command("verify", replay, file).stdout)).toMatchObject(ran);
  expect(JSON.parse(command("inspect", replay).stdout)).toMatchObject({
    kind: "replay",
    setup: { game: "drift", seed: 3, rulesVersion: 1 },
    ticks: 50,
    score: 25,
  });
  expect(command("verify", replay).stderr).toContain("it is a game of drift, which is not here");
});

test("a cartridge that throws, or a file that is none, gets one line", () => {
  const { status, stderr } = check({ tick: "throw new Error('no more');" });
  expect([status, stderr.split("game.ts")[1]]).toEqual([
    1,
    ", with seed 1: drift.tick threw at tick 37: no more\n",
  ]);
  const empty = join(scratchFolder(), "empty.js");
  writeFileSync(empty, "export const game = {};");
  expect(command("check", empty).stderr).toContain("it must have `export default defineGame");
});
