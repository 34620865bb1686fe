import {
  PICTURE_BYTES,
  PICTURE_HEAD_BYTES,
  SHOTBLAST_HEAD_BYTES,
  SHOTBLAST_ID,
  ShotblastEvent,
  ShotblastField,
  ShotblastShape,
  Tier,
  Upgrade,
} from "../../../assembly/games/shotblast/contract.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { INKS } from "../../formats/picture.ts";
import { channelsOf } from "./picture.ts";
import { type Settings, setupRules } from "./setup.ts";

export const definition: GameDefinition<Settings> = {
  ...setupRules,
  id: SHOTBLAST_ID,
  eventNames: ShotblastEvent,
  shapeNames: ShotblastShape,
  pack,
};

function pack({
  seed,
  shot = 1,
  pictures = [],
  tier = "bench",
  locked = [],
}: Settings & { seed: number }): Uint8Array {
  const bytes = new Uint8Array(SHOTBLAST_HEAD_BYTES + pictures.length * PICTURE_BYTES);
  const words = new Int32Array(bytes.buffer, 0, SHOTBLAST_HEAD_BYTES / 4);
  words[ShotblastField.seed] = seed;
  words[ShotblastField.shot] = shot;
  words[ShotblastField.pictures] = pictures.length;
  words[ShotblastField.tier] = Tier[tier];
  for (const name of locked) words[ShotblastField.locked] |= 1 << Upgrade[name];
  pictures.forEach(({ colours, rows }, index) => {
    const start = SHOTBLAST_HEAD_BYTES + index * PICTURE_BYTES;
    bytes.set([rows[0].length, rows.length, ...colours.map(darknessOf)], start);
    const paint = Array.from(rows.join(""), (ink) => INKS.indexOf(ink));
    bytes.set(paint, start + PICTURE_HEAD_BYTES);
  });
  return bytes;
}

function darknessOf(colour: string): number {
  const [red, green, blue] = channelsOf(colour);
  return 255 - ((2 * red + 5 * green + blue) >> 3);
}
