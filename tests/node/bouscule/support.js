import { engine, playUntil } from "../../support/play.js";

/** `targets` are [column, row, code]. */
export function board(...targets) {
  const rows = Array.from({ length: 19 }, () => Array(40).fill(0));
  for (const [column, row, code] of targets) rows[row][column] = code;
  return { rows: rows.map((row) => row.join("")) };
}

/** The first ball goes straight up column 18. */
export const start = (rules, boards, more = {}) =>
  engine.start({
    game: "bouscule",
    seed: 1,
    rules,
    boards,
    racket: 18,
    serves: Array(20).fill(0),
    ...more,
  });

export function playOut(game, player = () => ({})) {
  game.step({ fire: true });
  return playUntil(
    game,
    ({ phase }) => phase !== "playing",
    () => game.step(player(game.inspect())),
  );
}

/** Serves, keeps out of the ball's way, and then puts a modern racket back where it was. */
export function miss(game) {
  const status = playOut(game, ({ ball }) => ({ x: ball.x > 23 ? 0 : 1 }));
  game.step({ x: 19 / 40 });
  return status;
}
