import { emit } from "../../core/output";
import { MISS } from "../../physics/kernels/crossing";
import { sweepBody } from "../../physics/kernels/hits";
import { LINE_Y, RAIL_Y, SwarfEvent } from "./contract";
import { curlLimit, curlSpeed, nextCurlWait } from "./difficulty";
import { columnsOf, inColumn, inPlace, lowestOf, slotX, slotY } from "./formation";
import { chipGirder, sweepGirders } from "./girders";
import { CLEAR } from "./plating";
import { CURL_HALF_LENGTH, FASTENER_HALF_HEIGHT } from "./shapes";
import { CURLS, Swarf } from "./state";

/** One curl in this many comes from the column nearest the driver, so standing still loses. */
const AIMED_ONE_IN = 3;
/** Nothing is dropped from nearer the line than this, where it could not be dodged. */
const POINT_BLANK: f32 = 44;

/** Now and then the lowest fastener of a column lets a curl go. */
export function shedCurl(game: Swarf): void {
  if (--game.curlWait > 0) return;
  game.curlWait = nextCurlWait(game);
  const slots = inPlace(game);
  if (slots === 0 || curlsFalling(game) >= curlLimit(game)) return;
  const columns = columnsOf(slots);
  const aimed = game.randomBelow(AIMED_ONE_IN) === 0;
  const column = aimed ? nearestColumn(game, columns) : anyColumn(game, columns);
  const slot = lowestOf(inColumn(slots, column));
  dropCurl(game, slotX(game, slot), slotY(game, slot) + FASTENER_HALF_HEIGHT);
}

export function dropCurl(game: Swarf, x: f32, y: f32): void {
  if (y > f32(LINE_Y) - POINT_BLANK) return;
  for (let index = 0; index < CURLS; index++) {
    const curl = game.curl(index);
    if (curl.falling) continue;
    curl.falling = true;
    curl.x = x;
    curl.y = y;
    return;
  }
}

/** Moves the curls. Returns whether one struck the driver. */
export function fallCurls(game: Swarf): bool {
  const speed = curlSpeed(game);
  for (let index = 0; index < CURLS; index++) {
    const curl = game.curl(index);
    if (!curl.falling) continue;
    const fromY = curl.y - CURL_HALF_LENGTH;
    curl.y += speed;
    const toY = curl.y + CURL_HALF_LENGTH;
    const girderY = sweepGirders(game, curl.x, fromY, toY);
    if (girderY !== CLEAR) {
      curl.falling = false;
      chipGirder(game, curl.x, girderY);
    } else if (toY >= f32(LINE_Y) && sweepBody(game.driver, curl.x, fromY, curl.x, toY) !== MISS) {
      return true;
    } else if (toY >= f32(RAIL_Y)) {
      curl.falling = false;
      emit(SwarfEvent.splash, curl.x, f32(RAIL_Y));
    }
  }
  return false;
}

function curlsFalling(game: Swarf): i32 {
  let count = 0;
  for (let index = 0; index < CURLS; index++) count += i32(game.curl(index).falling);
  return count;
}

function anyColumn(game: Swarf, columns: u32): i32 {
  let rest = columns;
  for (let skip = game.randomBelow(popcnt(columns)); skip > 0; skip--) rest &= rest - 1;
  return ctz(rest);
}

export function nearestColumn(game: Swarf, columns: u32): i32 {
  const x = game.driver.x;
  let nearest: i32 = ctz(columns);
  for (let rest = columns; rest; rest &= rest - 1) {
    const column: i32 = ctz(rest);
    if (abs(slotX(game, column) - x) < abs(slotX(game, nearest) - x)) nearest = column;
  }
  return nearest;
}
