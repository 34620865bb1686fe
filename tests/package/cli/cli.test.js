import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { boardsOf, gather, readStage, writeZip } from "phosphor-arcade/formats";
import { expect, onTestFinished, test } from "vitest";
import { command, node, ROOT, scratchFolder, serve } from "../../support/command.js";
import { bytesAt, fixturePath } from "../../support/originals.js";
import { engine } from "../../support/play.js";

test("run prints the pilot's status and hash, and verify accepts its recording", () => {
  const file = join(scratchFolder(), "a game.replay");
  const game = engine.start({ game: "swarf", seed: 9 });
  game.autoplay(1200);
  const expected = { ...game.status(), hash: game.hash() };
  const run = command("run", "swarf", "--seed", "9", "--ticks", "1200", "--record", file);
  expect(JSON.parse(run.stdout)).toEqual(expected);
  expect(JSON.parse(command("verify", file).stdout)).toMatchObject({ ...expected, assisted: true });
});

test.each([
  ["run pong --seed 1 --ticks 1", /"pong"/],
  ["run swarf --ticks 1", /seed/],
  ["run swarf --seed 1 --ticks 1e3", /ticks/],
  ["run swarf --seed 1 --ticks 1 --fast", /--fast/],
  ["verify no-such.replay", /no-such\.replay/],
  ["--port 70000", /port/],
  ["dance", /no command "dance"/],
])("%s fails with one line that names the cause", (line, cause) => {
  const { status, stdout, stderr } = command(...line.split(" "));
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^phosphor-arcade: .+\n$/);
  expect(stderr).toMatch(cause);
});

test("verify names a file that is not a replay", () => {
  const file = join(scratchFolder(), "notes.txt");
  writeFileSync(file, "high score: a million");
  expect(command("verify", file).stderr).toMatch(/notes\.txt.*not a Phosphor Arcade replay/);
});

test.each([[[]], [["--host"]]])(
  "the server, with %j, serves the site and no more",
  async (flags) => {
    const address = await serve("--port", "0", ...flags);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${address}?game=swarf`)).text()).toContain("Phosphor Arcade");
    for (const path of ["..%2fcli.js", "package.json", "%"]) {
      expect((await fetch(address + path)).status).toBe(404);
    }
  },
);

test("a busy port leads to the copy that is running there, and never to another port", async () => {
  const address = await serve("--port", "0");
  const { port } = new URL(address);
  expect(command("--port", port)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: `phosphor-arcade: port ${port} is in use: Phosphor Arcade is already running at ${address}\n`,
  });

  const other = createServer((_, response) => response.end("<title>Mail</title>"));
  await once(other.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => other.close());
  await expect(serve("--port", String(other.address().port))).rejects.toThrow(
    /in use by another program.*separate scores/,
  );
});

test("every entry imports in bare Node, and an idle worker lets the process end", () => {
  const script = `
    const { mount } = await import("phosphor-arcade");
    const { loadEngine } = await import("phosphor-arcade/engine");
    const { connect } = await import("phosphor-arcade/worker");
    console.log(typeof mount, (await loadEngine()).simd, (await connect()).simd);`;
  const { stdout, status } = node("--input-type=module", "-e", script);
  expect([stdout, status]).toEqual(["function true true\n", 0]);
});

test("inspect prints a file as JSON, and warns on stderr", () => {
  const file = join(scratchFolder(), "mine.csv");
  writeFileSync(file, `${"8,".repeat(39)}8\n`.repeat(19));
  const { stdout, stderr, status } = command("inspect", file);
  expect([JSON.parse(stdout).total, status]).toEqual([76_000, 0]);
  expect(stderr).toMatch(/warning: .*mine.csv: it has no total/);
  expect(JSON.parse(command("inspect", fixturePath("mallard")).stdout).files).toHaveLength(3);
});

test("run plays the stages, boards and discs that it is given", () => {
  const hashOf = (setup) => {
    const game = engine.start({ seed: 4, ...setup });
    game.autoplay(3000);
    return game.hash();
  };
  const run = (...args) =>
    JSON.parse(command("run", ...args, "--seed", "4", "--ticks", "3000").stdout).hash;
  const file = join(ROOT, "common/games/blockbuster/stages/stage3");
  expect(run("blockbuster", file)).toBe(
    hashOf({ game: "blockbuster", stages: [readStage(bytesAt(file))] }),
  );
  const disc = fixturePath("discs/spanish.dsk");
  const boards = boardsOf(gather([{ name: "disc", bytes: bytesAt(disc) }]).found);
  expect(run("bouscule", disc, "--rules", "1990")).toBe(
    hashOf({ game: "bouscule", rules: "1990", boards }),
  );
  expect(command("run", "blockbuster", disc, "--seed", "1", "--ticks", "1").stderr).toMatch(
    /no stage/,
  );
});

// Windows has neither, without special rights.
test.skipIf(process.platform === "win32")(
  "a link to nothing does not spoil a folder, and a pipe is held to the limit",
  () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "scores"), "100:0:Ada\n");
    symlinkSync("nowhere", join(folder, ".#scores"));
    expect(JSON.parse(command("inspect", folder).stdout).files).toMatchObject([{ kind: "scores" }]);
    const piped = (source) =>
      spawnSync(`${source} | node dist/cli.js inspect /dev/stdin`, { shell: true, cwd: ROOT });
    expect(JSON.parse(piped("echo 100:0:Ada").stdout).kind).toBe("scores");
    expect(String(piped("yes").stderr)).toContain("larger than 8 MB");
  },
);

test("a control character in a file's name reaches the terminal as text", () => {
  const folder = scratchFolder();
  const inspected = (files) => {
    writeFileSync(
      join(folder, "a.zip"),
      writeZip(files.map(([name, text]) => ({ name, bytes: Buffer.from(text) }))),
    );
    const { stdout, stderr } = command("inspect", join(folder, "a.zip"));
    return stdout + stderr;
  };
  expect(inspected([["\x1b[2J.TBL", "1 2"]])).toContain("\\u001b[2J.TBL");
  expect(
    inspected([
      ["scores", "1:0:\x9b2J"],
      ["\x1b[2J", ""],
    ]),
  ).not.toMatch(/(?!\n)\p{Cc}/u);
});

// Other systems refuse such a name, and have no /dev/full.
test.runIf(process.platform === "linux")(
  "a Latin-1 name does not spoil a folder, and a full disc is a failure",
  () => {
    const folder = scratchFolder();
    const latin1 = (name) => Buffer.from(join(folder, name), "latin1");
    mkdirSync(latin1("année"));
    writeFileSync(latin1("année/scores"), "100:0:Ada\n");
    writeFileSync(latin1("résumé.txt"), "a note");
    expect(JSON.parse(command("inspect", folder).stdout)).toMatchObject({
      files: [{ name: "année/scores" }],
      skipped: ["résumé.txt"],
    });
    const full = spawnSync(`node dist/cli.js inspect ${folder} > /dev/full`, {
      shell: true,
      cwd: ROOT,
    });
    expect([full.status, String(full.stderr)]).toEqual([1, "phosphor-arcade: the disc is full\n"]);
  },
);
