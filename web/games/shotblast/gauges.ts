// The strip under the paddle: the shot, the quota and the air.

import { ShotblastGauge } from "../../../assembly/games/shotblast/contract.ts";
import type { Hue } from "../../../common/drawing/hues.ts";
import type { Words } from "../../kit/words.ts";
import { cssOf } from "../../tube/hues.ts";
import type { Raster } from "../../tube/raster.ts";
import { blend, rgbOf } from "../../tube/rgb.ts";
import { write } from "../../tube/text.ts";
import type { Tube } from "../../tube/tube.ts";
import type { Key } from "./words.ts";

const [BAR_LEFT, BAR_RIGHT] = [262, 464];
const [QUOTA_Y, AIR_Y] = [575, 590];
const MIDDLE_Y = 583;
/** Below this share, the air's bar is red. */
const LOW_AIR = 0.15;

/** The unit and the bars' labels share the space between the count and the bars. */
const [UNIT_ROOM, LABEL_ROOM] = [52, 62];

export function paintBars(raster: Raster, gauges: Float32Array, shown: boolean): void {
  if (!shown) {
    raster.fill(BAR_LEFT, QUOTA_Y - 3, BAR_RIGHT, AIR_Y + 3, rgbOf(raster.look.glass));
    return;
  }
  const air = gauges[ShotblastGauge.air];
  paintBar(raster, QUOTA_Y, 1 - gauges[ShotblastGauge.stripped], "orange");
  paintBar(raster, AIR_Y, air, air < LOW_AIR ? "red" : undefined);
}

function paintBar(raster: Raster, y: number, share: number, hue: Hue | undefined): void {
  const { glass, light, oneColour } = raster.look;
  const rgb = rgbOf(hue && !oneColour ? cssOf(hue) : light);
  const end = BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * share;
  raster.fill(BAR_LEFT, y - 3, end, y + 3, rgb);
  raster.fill(end, y - 3, BAR_RIGHT, y + 3, blend(rgbOf(glass), rgb, 0.18));
}

export function stampFigures(tube: Tube, gauges: Float32Array, words: Words<Key>): void {
  write(tube, String(gauges[ShotblastGauge.shot]), 122, MIDDLE_Y, { size: 20, anchor: 1 });
  const multiplier = `×${gauges[ShotblastGauge.multiplier]}`;
  write(tube, multiplier, 130, AIR_Y, { size: 11, anchor: 0, colour: "yellow" });
  write(tube, words("shotUnit"), 130, QUOTA_Y, { size: 9, anchor: 0, room: UNIT_ROOM });
  const label = { size: 9, anchor: 1, room: LABEL_ROOM };
  write(tube, words("rust"), BAR_LEFT - 8, QUOTA_Y, label);
  write(tube, words("air"), BAR_LEFT - 8, AIR_Y, label);
}
