// One seeded episode: a random game on random levels, played wildly on both builds in lockstep,
// and restored from its replay at random ticks.

import { engine as usual } from "../../support/play.js";
import { randomLevels } from "./levels.js";

const BALL = usual.outlines("blockbuster").findIndex(({ name }) => name === "ball");
const EPISODE_TICKS = 20_000;
const BUTTONS = ["left", "right", "up", "down", "fire"];
const MASONRY = new Set([..."#/\\^"].map((code) => code.charCodeAt(0)));

export function randomOf(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const bits = Math.imul(state ^ (state >>> 15), state | 1);
    return ((bits ^ (bits + Math.imul(bits ^ (bits >>> 7), bits | 61))) >>> 0) / 2 ** 32;
  };
}

/** Returns the number of ticks played. Throws at the first thing that is wrong. */
export function episode(engines, seed) {
  const random = randomOf(seed);
  const setup = { seed, ...randomLevels(seed, random) };
  let games = engines.map((engine) => engine.start(setup));
  let shown = games[0].advance([]);
  let spare;
  let input = {};
  let piloted = 0;
  try {
    while (shown.status.tick < EPISODE_TICKS && shown.status.phase !== "over") {
      if (random() < 0.001) piloted = setup.game === "swarf" ? 30 : 400;
      if (random() < 0.15) input = wildInput(random);
      const before = shown;
      if (piloted-- > 0) {
        shown = games[0].watch(1, { recycle: spare });
        games[1].autoplay(1);
      } else {
        shown = games[0].advance([input], { recycle: spare });
        games[1].step(input);
      }
      spare = before.frame;
      check(setup.game, before, shown);
      // A difference stays in the state, so it cannot slip between two comparisons.
      if (shown.status.tick % 32 === 0) same(games[0].hash(), games[1].hash(), "the builds differ");
      if (random() < 0.0001) games = restored(engines, games);
    }
    same(engines[1].verify(games[0].replay()).hash, games[1].hash(), "the replay differs");
  } catch (error) {
    error.message = `seed ${seed}, ${setup.game}, tick ${shown.status.tick}: ${error.message}`;
    throw error;
  } finally {
    for (const game of games) game.close();
  }
  return shown.status.tick;
}

function wildInput(random) {
  const input = Object.fromEntries(BUTTONS.map((button) => [button, random() < 0.4]));
  return { ...input, next: random() < 0.002, x: random() < 0.5 ? random() * 1.4 - 0.2 : undefined };
}

/** Each build goes on from the other's replay. */
function restored(engines, games) {
  const copies = engines.map((engine, at) => engine.restore(games[1 - at].replay()));
  same(copies[0].hash(), games[0].hash(), "a restored game differs");
  for (const game of games) game.close();
  return copies;
}

function same(one, other, fault) {
  if (one !== other) throw new Error(fault);
}

function check(game, before, { frame, status, events }) {
  same(status.tick, before.status.tick + 1, "a tick is missing");
  same(status.score >= before.status.score && status.lives >= 0, true, "the tally ran backwards");
  same(status.phase === "playing" && status.lives === 0, false, "play goes on without a life");
  const { figures, cells, gauges } = frame;
  for (let at = 0; at < figures.length; at += 7) {
    const [x, y] = [figures[at + 2], figures[at + 3]];
    const margin = game === "swarf" ? 60 : 4;
    // Swarf's machines are lowered from well above.
    const top = game === "swarf" ? -150 : -margin;
    const onTube = x > -margin && x < 480 + margin && y > top && y < 600 + margin;
    same(onTube, true, "a figure has left the tube");
    if (game !== "blockbuster" || figures[at + 1] !== BALL) continue;
    const cell = cellAt(x, y);
    if (!MASONRY.has(cells[cell])) continue;
    const placed = events.some(({ type }) => type === "launch" || type === "emerge");
    same(placed || wasNear(before.frame.figures, figures[at], cell), true, "a ball is in a wall");
  }
  if (game !== "blockbuster") return;
  for (let ball = 3; ball < 6; ball++) {
    same(gauges[ball] === 0 || (gauges[ball] >= 2 && gauges[ball] <= 12), true, "a wrong speed");
  }
}

/** The cell of Blockbuster that a point on the tube lies well inside, or -1. */
function cellAt(x, y, margin = 0.01) {
  const [across, down] = [(x - 4) / 0.72 + 56, (y - 72) / 0.72];
  const inside = (value, size) => value % size > margin && value % size < size - margin;
  if (!inside(across, 64) || !inside(down, 16)) return -1;
  return Math.floor(down / 16) * 12 + Math.floor(across / 64);
}

/** A ball that was put in a wall, by a launchpad or an emitter, may stay until it leaves. */
function wasNear(figures, id, cell) {
  for (let at = 0; at < figures.length; at += 7) {
    if (figures[at] !== id) continue;
    const near = (dx, dy) => cellAt(figures[at + 2] + dx, figures[at + 3] + dy, -1) === cell;
    return [-0.02, 0.02].some((dx) => near(dx, -0.02) || near(dx, 0.02));
  }
  return false;
}
