#!/usr/bin/env node
import { quote } from "../common/base/errors.ts";
import { bench } from "./bench/command.ts";
import { check } from "./cartridge/check.ts";
import { createProject } from "./cartridge/new.ts";
import { causeOf } from "./files.ts";
import { inspect } from "./inspect.ts";
import { complain } from "./output.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { verify } from "./verify.ts";

const USAGE = `Usage:
  phosphor-arcade [--port N] [--host]
      Serves the arcade. Port 0 takes a free one. --host opens it to your network.
  phosphor-arcade new DIR
      Writes a project for a game of your own.
  phosphor-arcade check CARTRIDGE [--seed N] [--ticks N]
      Checks that a game of your own plays the same on every machine.
  phosphor-arcade inspect FILE
      Prints a level, save, record, score file, replay, disc, archive or folder as JSON.
  phosphor-arcade run GAME [FILE…] --seed N --ticks N [--rules R] [--record OUT]
      Lets the pilot play, and prints the status and hash as JSON. GAME may be a cartridge's file.
  phosphor-arcade verify FILE [CARTRIDGE]
      Checks a replay, and prints its result as JSON.
  phosphor-arcade bench [SCENE…] [--seconds N] [--json | --csv] [--out FILE]
      Measures the physics on this machine. --out keeps the result.
  phosphor-arcade bench ab OLD NEW [SCENE…] [--fail-below RATIO] [--seconds N] [--json]
      Times two built packages in turns. Exits with 1 if NEW is surely slower, and 3 if it cannot tell.
  phosphor-arcade bench compare FILE FILE… [--json | --csv] [--fail-below RATIO]
      Sets results side by side, and checks that they computed the same.
      --fail-below 0.9 exits with 1 if the second is surely below 0.9 of the first.`;

const COMMANDS = new Map([
  ["bench", bench],
  ["check", check],
  ["new", createProject],
  ["inspect", inspect],
  ["run", run],
  ["verify", verify],
]);

async function main(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h")) return console.log(USAGE);
  if (args.length === 0 || args[0].startsWith("-")) return serve(args);
  const command = COMMANDS.get(args[0]);
  if (command) return command(args.slice(1));
  const known = [...COMMANDS.keys()].join(", ");
  throw new Error(`there is no command ${quote(args[0])}; try ${known} or --help`);
}

function fail(error: unknown): void {
  complain(causeOf(error));
  process.exitCode = 1;
}

// A reader such as `head` may close the pipe once it has what it wants.
process.stdout.on("error", (error) => error.code === "EPIPE" || fail(error));
main(process.argv.slice(2)).catch(fail);
