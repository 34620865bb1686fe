import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.js";

test("the command runs both soaks in bare Node", () => {
  const options = { cwd: ROOT, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["scripts/soak.js", "--ticks", "1"],
    options,
  );
  expect(stdout, stderr).toMatch(/games: passed.*world: passed/s);
});
