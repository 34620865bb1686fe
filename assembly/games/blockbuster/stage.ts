// The game's setup, and the passage from one stage to the next.

import { Pointer } from "../../core/arrays";
import { scramble } from "../../core/game";
import { beginLevel } from "../../court/arcade";
import { NO_CELL } from "../../physics/kernels/ball";
import {
  BLOCKBUSTER_HEAD_BYTES,
  BlockbusterField,
  Code,
  MOST_ROWS_RAISED,
  STAGE_BYTES,
  STAGE_CELLS,
  STAGE_COLUMNS,
  STAGE_HEAD_BYTES,
  STAGE_ROWS,
  StageField,
} from "./contract";
import { isMasonry, setCell } from "./field";
import { Blockbuster } from "./state";

export function stageWord(game: Blockbuster, field: StageField): f32 {
  return f32(changetype<Pointer<i32>>(stageAddress(game))[field]);
}

export function setUpStage(game: Blockbuster): void {
  game.stage = stageAt(game, game.level - 1);
  game.emitter = game.lastBusted = NO_CELL;
  game.multiplier = 1;
  game.unclipped = 1;
  game.raised = game.clippings = game.hitsLeft = 0;
  game.launched = game.givenUp = false;

  // A brick's shape depends on the wall beside it, so all the codes go in first.
  const codes = changetype<Pointer<u8>>(stageAddress(game) + STAGE_HEAD_BYTES);
  memory.copy(changetype<usize>(game.codes), changetype<usize>(codes), STAGE_CELLS);
  memory.fill(changetype<usize>(game.restored), 0, STAGE_CELLS);
  for (let cell = 0; cell < STAGE_CELLS; cell++) {
    const code = i32(codes[cell]);
    game.codes[cell] = u8(Code.empty);
    setCell(game, cell, code);
    if (code === Code.launchLeft || code === Code.launchRight) game.launchpad = cell;
    if (code === Code.emitter) game.emitter = cell;
  }
  beginLevel(game, game.hitsLeft);
  game.hasLowGap = hasLowGap(game);
  game.lastWearTick = game.tick;
}

function hasLowGap(game: Blockbuster): bool {
  for (let row = STAGE_ROWS - MOST_ROWS_RAISED; row < STAGE_ROWS; row++) {
    const left = row * STAGE_COLUMNS;
    if (!isMasonry(game.codes[left]) || !isMasonry(game.codes[left + STAGE_COLUMNS - 1]))
      return true;
  }
  return false;
}

function stageAddress(game: Blockbuster): usize {
  return game.setup + BLOCKBUSTER_HEAD_BYTES + game.stage * STAGE_BYTES;
}

/** In a shuffled set, each round sorts the stages by a seeded key, so none comes twice in it. */
function stageAt(game: Blockbuster, played: i32): i32 {
  const count = game.setting(BlockbusterField.stages);
  const turn = played % count;
  if (!game.setting(BlockbusterField.shuffled)) return turn;
  const round = scramble(game.setting(BlockbusterField.order)) + u32(played - turn);
  for (let stage = 0; stage < count; stage++) {
    let ahead = 0;
    for (let other = 0; other < count; other++) {
      ahead += i32(scramble(round + other) < scramble(round + stage));
    }
    if (ahead === turn) return stage;
  }
  return 0;
}
