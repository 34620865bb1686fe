import { events } from "../../core/output";
import { FREE_CELLS, worthAt } from "./board";
import { BOARD_CELLS, BousculeField } from "./contract";
import { Bouscule } from "./state";

export function validateBouscule(game: Bouscule): void {
  game.validateCourt();
  assert(game.board >= 1 && game.board <= game.setting(BousculeField.boards), "no such board");
  // The cells change only in a tick that reports something, and most ticks report nothing.
  if (events.length > 0) validateCells(game);
}

function validateCells(game: Bouscule): void {
  let targets = 0;
  let toppling = 0;
  for (let cell = 0; cell < BOARD_CELLS; cell++) {
    const isTarget = worthAt(game, cell) > 0;
    const isSolid = game.parts[FREE_CELLS + cell] !== 0;
    assert(isSolid === isTarget, "the physics and the rules disagree about a cell");
    targets += i32(isTarget);
    toppling += i32(game.fuses[cell] > 0);
  }
  assert(targets === game.targets, "the count of targets is wrong");
  assert(toppling === game.toppling, "the count of toppling targets is wrong");
}
