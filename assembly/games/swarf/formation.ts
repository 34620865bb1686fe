import { TUBE_WIDTH } from "../../core/contract";
import { Outline } from "../../core/outline";
import { emit } from "../../core/output";
import { LINE_Y, POSES, SLOTS, SwarfEvent, SwarfShape } from "./contract";
import { startingDrops, stepInterval } from "./difficulty";
import { GIRDER_TOP, grindGirders } from "./girders";
import { FASTENER_HALF_HEIGHT, FASTENER_HALF_WIDTH, SHAPES } from "./shapes";
import { COLUMNS, Flight, ROWS, Swarf } from "./state";

const COLUMN_PITCH: f32 = 34;
const ROW_PITCH: f32 = 32;
const STEP: f32 = 6;
const DROP: f32 = 16;
/** Leaves room above for the spanner and for a diver's loop. */
const TOP_ROW_Y: f32 = 108;
/** The least gap to the side of the tube. The driver can stand under any fastener. */
const MARGIN: f32 = 12;

/** The bits of column 0. */
const FIRST_COLUMN: u64 = 0x100200400801;
const ALL_COLUMNS: u32 = (1 << COLUMNS) - 1;

export enum Kind {
  wingNut,
  hexNut,
  bolt,
}

export function kindOf(slot: i32): Kind {
  return (slot / COLUMNS + 1) / 2;
}

export function pointsFor(slot: i32): i32 {
  return 30 - 10 * kindOf(slot);
}

export function outlineOf(slot: i32, pose: i32): Outline {
  return SHAPES[SwarfShape.wingNut0 + kindOf(slot) * POSES + pose];
}

export function slotX(game: Swarf, slot: i32): f32 {
  return game.formation.x + f32(slot % COLUMNS) * COLUMN_PITCH;
}

export function slotY(game: Swarf, slot: i32): f32 {
  return game.formation.y + f32(slot / COLUMNS) * ROW_PITCH;
}

/** The slots whose fasteners are in their places. */
export function inPlace(game: Swarf): u64 {
  const away = game.dive.flight === Flight.none ? 0 : u64(1) << u64(game.dive.slot);
  return game.formation.alive & ~away;
}

export function inColumn(slots: u64, column: i32): u64 {
  return slots & (FIRST_COLUMN << u64(column));
}

/** The slots that a pin with its tip here could touch: those of one column, and a diver's. */
export function slotsOver(game: Swarf, x: f32, y: f32): u64 {
  const standing = inPlace(game);
  const diver = game.formation.alive ^ standing;
  const column = i32(nearest((x - game.formation.x) / COLUMN_PITCH));
  const isBelow = y > slotY(game, lowestOf(standing)) + ROW_PITCH / 2;
  return isBelow || u32(column) >= u32(COLUMNS) ? diver : diver | inColumn(standing, column);
}

/** One bit for each column that has any of these slots. */
export function columnsOf(slots: u64): u32 {
  let columns: u64 = 0;
  for (let row = 0; row < ROWS; row++) columns |= slots >> u64(row * COLUMNS);
  return u32(columns) & ALL_COLUMNS;
}

/** The leftmost (-1) or rightmost (1) column that has any of these slots. */
export function endColumn(slots: u64, side: i32): i32 {
  const columns = columnsOf(slots);
  return side < 0 ? ctz(columns) : 31 - clz(columns);
}

export function lowestOf(slots: u64): i32 {
  return 63 - i32(clz(slots));
}

export function formUp(game: Swarf): void {
  const formation = game.formation;
  formation.alive = (u64(1) << u64(SLOTS)) - 1;
  formation.x = (f32(TUBE_WIDTH) - f32(COLUMNS - 1) * COLUMN_PITCH) / 2;
  formation.y = TOP_ROW_Y + f32(startingDrops(game)) * DROP;
  formation.direction = 1;
  formation.pose = 0;
  formation.sinceStep = 0;
  placeFormation(game);
}

export function march(game: Swarf): void {
  const formation = game.formation;
  if (++formation.sinceStep < stepInterval(game)) return;
  formation.sinceStep = 0;
  formation.pose = (formation.pose + 1) % POSES;
  const stride = STEP * f32(formation.direction);
  const leader = slotX(game, endColumn(formation.alive, formation.direction)) + stride;
  if (abs(leader - f32(TUBE_WIDTH) / 2) > f32(TUBE_WIDTH) / 2 - MARGIN - FASTENER_HALF_WIDTH) {
    formation.y += DROP;
    formation.direction = -formation.direction;
  } else {
    formation.x += stride;
  }
  emit(SwarfEvent.march, formation.x, formation.y, formation.pose);
  placeFormation(game);
}

/** Stands every fastener but a diver in its slot, where it grinds away any girder under it. */
export function placeFormation(game: Swarf): void {
  let ground = -1;
  const standing = inPlace(game);
  for (let first = 0; first < SLOTS; first += COLUMNS) {
    const y = slotY(game, first);
    const outline = outlineOf(first, game.formation.pose);
    for (let columns = u32(standing >> u64(first)) & ALL_COLUMNS; columns; columns &= columns - 1) {
      const column = i32(ctz(columns));
      const x = game.formation.x + f32(column) * COLUMN_PITCH;
      const body = game.targets.at(first + column);
      inline.always(body.place(outline, x, y, 1, 0));
      if (y + FASTENER_HALF_HEIGHT < GIRDER_TOP) continue;
      if (grindGirders(game, x, y, FASTENER_HALF_WIDTH, FASTENER_HALF_HEIGHT))
        ground = first + column;
    }
  }
  if (ground >= 0) emit(SwarfEvent.grind, slotX(game, ground), slotY(game, ground));
}

export function removeFastener(game: Swarf, slot: i32): void {
  game.formation.alive &= ~(u64(1) << u64(slot));
  game.targets.at(slot).remove();
  if (game.dive.has(slot)) game.dive.flight = Flight.none;
}

export function reachedLine(game: Swarf): bool {
  const slots = inPlace(game);
  return slots !== 0 && slotY(game, lowestOf(slots)) + FASTENER_HALF_HEIGHT >= f32(LINE_Y);
}
