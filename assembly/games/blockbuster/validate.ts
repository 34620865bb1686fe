import { events } from "../../core/output";
import { Code, STAGE_CELLS } from "./contract";
import { isNumbered } from "./field";
import { Blockbuster } from "./state";

export function validateBlockbuster(game: Blockbuster): void {
  game.validateCourt();
  assert(game.multiplier >= 1, "the multiplier has overflowed");
  // The cells change only in a tick that reports something, and most ticks report nothing.
  if (events.length > 0) validateCells(game);
}

function validateCells(game: Blockbuster): void {
  let hitsLeft = 0;
  for (let cell = 0; cell < STAGE_CELLS; cell++) {
    const code = i32(game.codes[cell]);
    const isEmpty = game.parts[cell] === 0;
    assert(isEmpty === (code === Code.empty), "the physics and the rules disagree about a cell");
    if (!isNumbered(code)) continue;
    const needed = code - Code.solid - i32(game.hits[cell]);
    assert(needed > 0, "a brick has taken its last hit, and stays");
    hitsLeft += needed;
  }
  assert(hitsLeft === game.hitsLeft, "the count of hits left is wrong");
}
