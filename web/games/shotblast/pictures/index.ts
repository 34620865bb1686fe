// Makes workpieces of a player's pictures. The browser decodes them.

import {
  PICTURE_COLUMNS,
  PICTURE_ROWS,
  ROUNDS,
} from "../../../../assembly/games/shotblast/contract.ts";
import type { Wording } from "../../../../common/base/wording.ts";
import { badFile, fault, tooLarge } from "../../../../common/formats/faults.ts";
import { MEGABYTE } from "../../../../common/formats/limits.ts";
import type { Picture } from "../../../../common/games/shotblast/picture.ts";
import type { Brought } from "../../../kit/drop.ts";
import { scratchPen } from "../../../tube/surface.ts";
import { pictureFault } from "./faults.ts";
import { quantise } from "./quantise.ts";

/** Enough for a phone's photograph, and little enough for a phone to decode. */
const MOST_MEGABYTES = 32;
const MOST_MILLION_PIXELS = 64;

export async function read(
  files: Brought["files"],
): Promise<{ levels: { pictures: Picture[] }; said: Wording }> {
  if (files.length > ROUNDS) {
    throw tooLarge(fault("theFiles"), pictureFault("tooManyPictures", { most: ROUNDS }));
  }
  const pictures: Picture[] = [];
  for (const { name, blob } of files) pictures.push(quantise(await pixelsOf(name, blob)));
  return { levels: { pictures }, said: pictureFault("picturesRead", { count: pictures.length }) };
}

async function pixelsOf(name: string, blob: Blob): Promise<ImageData> {
  if (blob.size > MOST_MEGABYTES * MEGABYTE) {
    throw tooLarge(name, fault("tooLarge", { megabytes: MOST_MEGABYTES }));
  }
  const notPicture = (): never => {
    throw badFile(name, null, pictureFault("notPicture"));
  };
  const image = await load(blob).catch(notPicture);
  // A drawing need not have a size of its own.
  const [width, height] = [image.width || PICTURE_COLUMNS, image.height || PICTURE_ROWS];
  if (width * height > MOST_MILLION_PIXELS * 1e6) {
    throw tooLarge(name, pictureFault("tooManyPixels", { millions: MOST_MILLION_PIXELS }));
  }
  // The core enlarges a small picture, and keeps its pixels sharp.
  const most = blob.type.includes("svg") ? Infinity : 1;
  const scale = Math.min(PICTURE_COLUMNS / width, PICTURE_ROWS / height, most);
  const [columns, rows] = [width, height].map((side) => Math.max(Math.round(side * scale), 1));
  const pen = scratchPen(columns, rows);
  pen.imageSmoothingQuality = "high";
  try {
    pen.drawImage(image, 0, 0, columns, rows);
    return pen.getImageData(0, 0, columns, rows);
  } catch {
    return notPicture();
  }
}

/** An image's size is known once it has loaded, and its pixels are not decoded until it is drawn. */
function load(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}
