// `phosphor-arcade check`: plays a cartridge twice, with everything different that should not matter.

import { parseArgs } from "node:util";
import { type Random, random } from "../../common/base/random.ts";
import { BUTTONS } from "../../common/engine/input.ts";
import { MAX_REPLAY_TICKS } from "../../common/engine/replay/inputs.ts";
import { MAX_SEED } from "../../common/engine/saves.ts";
import type { Frame, Game, Input } from "../../common/engine/types.ts";
import type { Cartridge } from "../../worker/cartridge/types.ts";
import { loadEngine } from "../../worker/entries/engine.ts";
import { about } from "../files.ts";
import { integerFlag } from "../flags.ts";
import { printJson } from "../output.ts";
import { loadCartridge } from "./load.ts";
import { SOURCES, type Source, surroundedBy } from "./surroundings.ts";

/** Each thing that the second run does differently, and what to say if it is the one that matters. */
const CAUSES = {
  "Math.random": "Math.random; use play.random",
  Date: "Date; count play.tick",
  "performance.now": "performance.now; count play.tick",
  draw: "a draw that changes the state",
  pilot: "a pilot that changes the state",
  rerun: "a variable outside the state, which one game leaves to the next",
  build: "a fault in the core, whose two builds disagree; please report it",
};
const UNKNOWN_CAUSE = "something from outside the game, such as crypto or a file";
const OUR_MATHS =
  "use sin, cos, atan2 and hypot from phosphor-arcade/game, or + - * / and Math.sqrt";

type Difference = keyof typeof CAUSES | Source;

/** Sources come first: a draw that calls Math.random changes what a tick gets from it. */
const DIFFERENCES: Difference[] = [...SOURCES, "draw", "pilot", "rerun", "build"];
const GAMES = 4;

interface Trial {
  path: string;
  seed: number;
  inputs: Input[];
}

export async function check(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { seed: { type: "string", default: "1" }, ticks: { type: "string", default: "3600" } },
  });
  if (positionals.length !== 1) throw new Error("check takes one FILE");
  const [path] = positionals;
  const first = integerFlag("seed", values.seed, MAX_SEED);
  const length = integerFlag("ticks", values.ticks, MAX_REPLAY_TICKS);
  const { name, version, pilot } = await loadCartridge(path);

  let ticks = 0;
  for (let game = 0; game < GAMES; game++) {
    const seed = (first + game) >>> 0;
    // Random play seldom gets far, so the pilot plays one game.
    const inputs =
      pilot && game === 0
        ? await pilotInputs(path, seed, length)
        : randomInputs(random(seed), length);
    ticks += await compare({ path, seed, inputs });
  }
  printJson({ game: name, version, deterministic: true, games: GAMES, ticks });
}

/** Throws if the two runs differ. Returns the ticks that they lasted. */
async function compare(trial: Trial): Promise<number> {
  const expected = await hashesOf(trial, []);
  const firstDifference = async (differences: Difference[], upTo?: number): Promise<number> => {
    const hashes = await hashesOf(trial, differences, upTo);
    return hashes.findIndex((hash, tick) => hash !== expected[tick]);
  };
  const tick = await firstDifference(DIFFERENCES);
  if (tick < 0) return expected.length - 1;

  const matters = async (only: Difference[]) => (await firstDifference(only, tick)) >= 0;
  let cause = UNKNOWN_CAUSE;
  for (const difference of (await matters([])) ? [] : DIFFERENCES) {
    if (!(await matters([difference]))) continue;
    const known: Partial<Record<Difference, string>> = CAUSES;
    cause = known[difference] ?? `${difference}, which differs between engines; ${OUR_MATHS}`;
    break;
  }
  const place = `two plays of seed ${trial.seed} differ at tick ${tick}`;
  throw new Error(`${trial.path}: ${place}. The likely cause is ${cause}.`);
}

/** The game's hash after each tick, from tick 0. */
function hashesOf(
  { path, seed, inputs }: Trial,
  differences: Difference[],
  upTo = inputs.length,
): Promise<string[]> {
  const has = (difference: Difference): boolean => differences.includes(difference);
  return surroundedBy(differences, async () => {
    const cartridge = await loadCartridge(path);
    const draw: Cartridge["draw"] = (state, tube, play) => {
      if (has("draw")) cartridge.draw(state, tube, play);
      if (has("pilot")) cartridge.pilot?.(state, play);
    };
    const start = await starter({ ...cartridge, draw }, has("build") ? { simd: false } : {});
    return about(`${path}, with seed ${seed}`, () => {
      if (has("rerun")) start(seed).advance(inputs);
      const game = start(seed);
      const hashes: string[] = [];
      let frame: Frame | undefined;
      for (let tick = 0; ; tick++) {
        frame = game.advance([], { recycle: frame }).frame;
        hashes.push(game.hash());
        if (tick === upTo || game.status().phase === "over") return hashes;
        game.step(inputs[tick]);
      }
    });
  });
}

async function starter(
  cartridge: Cartridge,
  options: { simd?: boolean } = {},
): Promise<(seed: number) => Game> {
  const engine = await loadEngine({ games: [cartridge], ...options });
  return (seed) => engine.start({ game: cartridge.name, seed, record: false });
}

async function pilotInputs(path: string, seed: number, length: number): Promise<Input[]> {
  const cartridge = await loadCartridge(path);
  const inputs: Input[] = [];
  const tick: Cartridge["tick"] = (state, input, play) => {
    inputs.push({ ...input });
    cartridge.tick(state, input, play);
  };
  const start = await starter({ ...cartridge, tick });
  await about(`${path}, with seed ${seed}`, () => start(seed).autoplay(length));
  return inputs;
}

/** Each is held for up to half a second, as a player's would be. */
function randomInputs(next: Random, length: number): Input[] {
  const inputs: Input[] = [];
  while (inputs.length < length) {
    const input: Input = next() < 0.5 ? { x: next() } : {};
    for (const button of BUTTONS) if (next() < 0.3) input[button] = true;
    for (let left = 1 + next() * 30; left >= 1; left--) inputs.push(input);
  }
  return inputs.slice(0, length);
}
