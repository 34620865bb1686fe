// Has the browser decode a picture, at no more than the size of a workpiece.

import { imageDimensionsFromData } from "image-dimensions";
import { PICTURE_COLUMNS, PICTURE_ROWS } from "../../../../assembly/games/shotblast/contract.ts";
import { badFile, fault, tooLarge } from "../../../../common/formats/faults.ts";
import { baseName } from "../../../../common/formats/file.ts";
import { MEGABYTE } from "../../../../common/formats/limits.ts";
import type { Brought } from "../../../kit/drop.ts";
import { type Pen, scratchPen } from "../../../tube/surface.ts";
import { pictureFault } from "./faults.ts";

interface Size {
  width: number;
  height: number;
}

type BroughtFile = Brought["files"][number];

/** Enough for a phone's photograph, and little enough for a phone to decode. */
const MOST_MEGABYTES = 32;
const MOST_MILLION_PIXELS = 64;
/** A photograph's size comes after its camera's notes and thumbnail. */
const HEAD_BYTES = 256 * 1024;
/** An iPhone makes no larger canvas. */
const MOST_CANVAS_PIXELS = 4096 ** 2;
const SVG = "image/svg+xml";
const LEAST_SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

/** By its type or its content. macOS puts a `._NAME` beside each picture, which is none. */
export async function isPicture({ name, blob }: BroughtFile): Promise<boolean> {
  if (baseName(name).startsWith("._")) return false;
  if (blob.type.startsWith("image/")) return true;
  const head = blob.slice(0, HEAD_BYTES);
  return (await sizeIn(head)) !== undefined || isSvg(head);
}

export async function pixelsOf(file: BroughtFile): Promise<ImageData> {
  const { name, blob } = file;
  if (blob.size > MOST_MEGABYTES * MEGABYTE) {
    throw tooLarge(name, fault("tooLarge", { megabytes: MOST_MEGABYTES }));
  }
  if (!canReadPixels()) throw badFile(name, null, pictureFault("pixelsHidden"));
  const size = await sizeIn(blob);
  if (size) checkPixels(name, size);
  const isDrawing = !size && (blob.type === SVG || (await isSvg(blob)));
  // A bitmap is not fetched, so it needs nothing of a page's security policy. It cannot be an SVG.
  const image = await (isDrawing ? drawingIn(blob) : createImageBitmap(blob)).catch(async () => {
    const isForbidden = isDrawing && !(await drawingIn(new Blob([LEAST_SVG])).catch(() => {}));
    throw badFile(name, null, pictureFault(isForbidden ? "svgForbidden" : "notPicture"));
  });
  try {
    // A drawing need not have a size of its own.
    const [width, height] = [image.width || PICTURE_COLUMNS, image.height || PICTURE_ROWS];
    checkPixels(name, { width, height });
    // The core enlarges a small picture, and keeps its pixels sharp.
    const most = isDrawing ? Infinity : 1;
    const scale = Math.min(PICTURE_COLUMNS / width, PICTURE_ROWS / height, most);
    const [columns, rows] = [width, height].map((side) => Math.max(Math.round(side * scale), 1));
    return reduced(name, image, { width: columns, height: rows });
  } finally {
    if ("close" in image) image.close();
  }
}

function reduced(name: string, image: CanvasImageSource, size: Size): ImageData {
  try {
    return drawnAt(image, size).getImageData(0, 0, size.width, size.height);
  } catch {
    throw badFile(name, null, pictureFault("notPicture"));
  }
}

/** It goes by halves. In one step Firefox looks at few of the pixels, and misses thin lines. */
function drawnAt(image: CanvasImageSource, { width, height }: Size): Pen {
  const twice = { width: 2 * width, height: 2 * height };
  const hasRoom = twice.width * twice.height <= MOST_CANVAS_PIXELS;
  const isFar = image instanceof ImageBitmap && image.width > twice.width && hasRoom;
  const source = isFar ? drawnAt(image, twice).canvas : image;
  const pen = scratchPen(width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, width, height);
  return pen;
}

function checkPixels(name: string, { width, height }: Size): void {
  if (width * height <= MOST_MILLION_PIXELS * 1e6) return;
  throw tooLarge(name, pictureFault("tooManyPixels", { millions: MOST_MILLION_PIXELS }));
}

/** From its header, with nothing decoded. */
async function sizeIn(blob: Blob): Promise<Size | undefined> {
  return imageDimensionsFromData(new Uint8Array(await blob.arrayBuffer()));
}

async function isSvg(blob: Blob): Promise<boolean> {
  const text = await blob.slice(0, HEAD_BYTES).text();
  return /^\s*<[?!s]/.test(text) && /<svg[\s>]/.test(text) && !/<html/i.test(text);
}

/** From a `blob:` address, an SVG with a `foreignObject` would make the canvas unreadable. */
function drawingIn(blob: Blob): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = reject;
    reader.onload = () => image.setAttribute("src", reader.result as string);
    image.onload = () => resolve(image);
    reader.readAsDataURL(blob.slice(0, blob.size, SVG));
  });
}

/** To resist fingerprinting, some browsers add a little noise, and some give only noise or white. */
function canReadPixels(): boolean {
  const [side, level, noise] = [8, 100, 8];
  const pen = scratchPen(side, side);
  pen.fillStyle = `rgb(${level},${level},${level})`;
  pen.fillRect(0, 0, side, side);
  const { data } = pen.getImageData(0, 0, side, side);
  return data.every((read, at) => Math.abs(read - (at % 4 === 3 ? 255 : level)) <= noise);
}
