// Makes workpieces of a player's pictures.

import { ROUNDS } from "../../../../assembly/games/shotblast/contract.ts";
import { badFile, fault, tooLarge } from "../../../../common/formats/faults.ts";
import type { Picture } from "../../../../common/formats/picture.ts";
import type { Brought } from "../../../kit/drop.ts";
import type { PicturesRead } from "../../../play/view.ts";
import { isPicture, pixelsOf } from "./decode.ts";
import { pictureFault } from "./faults.ts";
import { legible } from "./legible.ts";
import { quantise } from "./quantise.ts";

export async function read(files: Brought["files"]): Promise<PicturesRead> {
  const verdicts = await Promise.all(files.map(isPicture));
  const wanted = files.filter((_, at) => verdicts[at]);
  if (wanted.length === 0) throw badFile(files[0].name, null, pictureFault("notPicture"));
  if (wanted.length > ROUNDS) {
    throw tooLarge(fault("theFiles"), pictureFault("tooManyPictures", { most: ROUNDS }));
  }
  const pictures: Picture[] = [];
  for (const file of wanted) {
    const pixels = legible(await pixelsOf(file));
    if (!pixels) throw badFile(file.name, null, pictureFault("blankPicture"));
    pictures.push(quantise(pixels));
  }
  const said = pictureFault("picturesRead", { count: pictures.length });
  return { levels: { pictures }, used: wanted, said };
}
