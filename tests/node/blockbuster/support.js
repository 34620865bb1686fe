import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readStage } from "phosphor-arcade/formats";
import { ROOT } from "../../support/command.js";
import { bytesAt } from "../../support/originals.js";
import { engine, ticksOf } from "../../support/play.js";

const FOLDER = join(ROOT, "common/games/blockbuster/stages");
export const OURS = readdirSync(FOLDER).map((name) => readStage(bytesAt(join(FOLDER, name))));

/** Walls, a launchpad, and one brick sealed in the top so that the stage never ends. */
export function stage(rows = {}, more = {}) {
  const hasPad = /[/\\]/.test(Object.values(rows).join(""));
  const usual = { 0: "#####1######", 1: "############", ...(!hasPad && { 42: "/          #" }) };
  const all = Array.from({ length: 43 }, (_, row) => rows[row] ?? usual[row] ?? "#          #");
  return { name: "Test", pallet: 50, radius: 400, rows: all, ...more };
}

/** A closed room with a launchpad, where the ball soon meets whatever is in the middle rows. */
export function room(...middle) {
  const rows = [...middle, "#          #", "#          #", "/          #", "############"];
  return stage(Object.fromEntries(["#          #", ...rows].map((row, at) => [at + 2, row])));
}

export const start = (stages, setup = {}) =>
  engine.start({ game: "blockbuster", seed: 1, stages: [stages].flat(), ...setup });

export const serving = () => ({ fire: true });
export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** The ticks of a ball left to itself in a room, until the loop guard would take it out. */
export const inRoom = (...middle) => [...ticksOf(start(room(...middle)), 3500, serving)];

export const eventsOn = (tick, type, code) =>
  tick.events.filter((event) => event.type === type && event.value === code.charCodeAt(0));
export const hitsOn = (ticks, code) =>
  ticks.flatMap((tick) => eventsOn(tick, "hit", code).map(() => tick));

/** Plays on, missing each ball, until the game waits for a launch again. */
export function miss(game) {
  game.step({ fire: true });
  while (game.status().phase === "playing")
    game.step({ x: game.inspect().balls[0].x > 328 ? 0 : 1 });
  while (game.status().phase === "lost") game.step({});
}
