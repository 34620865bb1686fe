// The calls that a host makes on any game.

import { Pointer } from "./arrays";
import { allocate, checkBlock, release } from "./blocks";
import { HIGHEST_SCORE, Phase, StatusField } from "./contract";
import { Game } from "./game";
import { Hash } from "./hash";
import { bookmark, cells, dots, drawLine, events, figures, gauges, hits, lines } from "./output";
import { rulesOf } from "./rules";

const STATUS = changetype<Pointer<i32>>(memory.data(32));
const HASH = changetype<Hash>(memory.data(8, 8));

/** The game owns the block at `setup` from now on. Returns 0 if there is no memory for it. */
export function start(id: i32, rulesVersion: i32, seed: u32, setup: usize): Game {
  const rules = rulesOf(id);
  const game = changetype<Game>(allocate(rules.blockBytes()));
  if (!changetype<usize>(game)) {
    release(setup);
    return game;
  }
  game.id = id;
  game.rulesVersion = rulesVersion;
  game.generator = seed;
  game.setup = setup;
  game.level = 1;
  if (!rules.acquire(game)) {
    close(game);
    return changetype<Game>(0);
  }
  rules.begin(game);
  if (!ASC_NO_ASSERT) validate(game);
  return game;
}

export function close(game: Game): void {
  rulesOf(game.id).release(game);
  release(game.setup);
  release(changetype<usize>(game));
}

/** Plays one tick, and leaves its events in `events`. A finished game stands still. */
export function step(game: Game, input: i32): bool {
  events.length = 0;
  if (game.phase === Phase.over) return false;
  game.beginTick(input);
  rulesOf(game.id).step(game);
  if (!ASC_NO_ASSERT) validate(game);
  return true;
}

function validate(game: Game): void {
  checkBlock(changetype<usize>(game));
  assert(game.score >= 0 && game.score <= HIGHEST_SCORE, "the score is out of range");
  assert(game.lives >= 0, "fewer lives than none");
  assert(game.level >= 1, "levels count from 1");
  assert(events.length < events.capacity, "a tick filled the list of events");
  rulesOf(game.id).validate(game);
}

export function pilot(game: Game): i32 {
  return rulesOf(game.id).pilot(game);
}

/** Fills the lists of a frame. */
export function draw(game: Game): void {
  figures.length = lines.length = gauges.length = cells.length = hits.length = dots.length = 0;
  rulesOf(game.id).draw(game);
  assert(figures.length < figures.capacity, "a frame filled the list of figures");
  assert(lines.length < lines.capacity, "a frame filled the list of lines");
  assert(gauges.length < gauges.capacity, "a frame filled the list of gauges");
}

/** Fills `lines` with the segments of all of a game's outlines, one group each. */
export function drawOutlines(id: i32): void {
  lines.length = 0;
  const outlines = rulesOf(id).outlines();
  for (let shape = 0; shape < outlines.length; shape++) {
    for (let index = 0; index < outlines[shape].count; index++) {
      const segment = outlines[shape].segment(index);
      drawLine(shape, segment.x1, segment.y1, segment.x2, segment.y2);
    }
  }
}

export function readStatus(game: Game): Pointer<i32> {
  STATUS[StatusField.phase] = game.phase;
  STATUS[StatusField.tick] = game.tick;
  STATUS[StatusField.score] = game.score;
  STATUS[StatusField.lives] = game.lives;
  STATUS[StatusField.level] = game.level;
  return STATUS;
}

/** Returns an address, because older engines cannot pass 64 bits to JavaScript. */
export function readHash(game: Game): Hash {
  HASH.reset();
  game.hashHead(HASH);
  rulesOf(game.id).hash(game, HASH);
  return HASH;
}

export function inspect(game: Game): void {
  rulesOf(game.id).inspect(game);
}

export function save(game: Game): bool {
  return rulesOf(game.id).save(game);
}

/** Fills `bookmark`, and returns the tick that it marks. */
export function showBookmark(game: Game): i32 {
  bookmark.length = 0;
  return rulesOf(game.id).showBookmark(game);
}

export function skipTo(game: Game, tick: i32, mark: usize, bytes: usize): bool {
  return rulesOf(game.id).skipTo(game, tick, mark, bytes);
}
