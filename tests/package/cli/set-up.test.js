// `npm start` and `npm test` install what they need, through scripts/install.js.

import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { refusalOf } from "../../../scripts/install.js";
import { ROOT, scratchFolder } from "../../support/command.js";

test("the versions of Node that are refused are those that Vite excludes", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  expect(packages["node_modules/vite"].engines.node).toBe("^20.19.0 || >=22.12.0");
  const refused = ["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0"];
  const taken = ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"];
  expect([...refused, ...taken].filter(refusalOf)).toEqual(refused);
});

test.skipIf(process.platform === "win32")(
  "an install is for one Node, and a bad one gets none",
  () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "scripts"));
    copyFileSync(join(ROOT, "scripts/install.js"), join(folder, "scripts/install.mjs"));
    writeFileSync(join(folder, "package-lock.json"), "{}");
    writeFileSync(join(folder, "npm"), "#!/bin/sh\nmkdir -p node_modules", { mode: 0o755 });
    const installOn = (version) => {
      const script = `Object.defineProperty(process.versions, "node", { value: "${version}" });
      import("./scripts/install.mjs").then(({ install }) => install());`;
      const env = { PATH: folder + delimiter + process.env.PATH };
      const { status, stderr } = spawnSync(process.execPath, ["-e", script], { cwd: folder, env });
      return [status, String(stderr)];
    };
    expect(installOn("21.7.3")).toEqual([
      1,
      expect.stringMatching(/^This is Node 21.7.3\. .*22\.12/),
    ]);
    expect(installOn("20.19.0")).toEqual([0, "Installing dependencies…\n"]);
    expect(installOn("20.19.0")).toEqual([0, ""]);
    expect(installOn("22.12.0")).toEqual([0, "Installing dependencies…\n"]);
  },
);
