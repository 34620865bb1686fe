// `phosphor-arcade new`: writes the project in starter/, under a name of the maker's.

import { execSync } from "node:child_process";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { isCartridgeName } from "../../common/cartridge/check.ts";
import { about } from "../files.ts";
import { harmless } from "../output.ts";

const STARTER = import.meta.glob<string>("../../starter/**/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** What the starter calls itself. */
const [NAME, TITLE] = ["my-game", "My game"];

export async function createProject(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length !== 1) throw new Error("new takes one DIR");
  const [folder] = positionals;
  const name = nameFor(basename(resolve(folder)));
  const title = name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
  await about(folder, async () => {
    await mkdir(folder, { recursive: true });
    const present = (await readdir(folder)).filter((name) => name !== ".git");
    if (present.length > 0) throw new Error("it is not empty");
    const tarball = await packInto(join(folder, "vendor"));
    for (const [source, text] of Object.entries(STARTER)) {
      // A name that starts with a dot is kept with an underscore, because a glob would pass it by.
      const path = join(folder, source.replace(/^.*starter\//, "").replace(/^_/, "."));
      await mkdir(dirname(path), { recursive: true });
      const named = text.replaceAll(NAME, name).replaceAll(TITLE, title);
      await writeFile(path, named.replace("phosphor-arcade.tgz", tarball));
    }
  });
  console.log(harmless(`Wrote ${title} in ${folder}. Run \`npm start\` there to play it.`));
}

function nameFor(folder: string): string {
  const words = folder
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  const plain = (words ?? []).join("-").slice(0, 35);
  return [plain, `game-${plain}`].find((name) => words && isCartridgeName(name)) ?? NAME;
}

/** The project gets the very copy of the package that wrote it. Returns the file's name. */
async function packInto(folder: string): Promise<string> {
  await mkdir(folder);
  execSync("npm pack --ignore-scripts --silent", {
    cwd: dirname(createRequire(import.meta.url).resolve("phosphor-arcade/package.json")),
    env: { ...process.env, npm_config_pack_destination: resolve(folder) },
  });
  return (await readdir(folder))[0];
}
