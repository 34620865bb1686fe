// Watches the arcade from outside, by wrapping the canvas's methods and three of the arcade's own.

import { Phosphor } from "../../../../web/tube/phosphor.ts";
import { Screen } from "../../../../web/tube/screen.ts";

export interface Tally {
  /** The gap before each of the screen's frames, in milliseconds. */
  gaps: number[];
  /** The frames in which the canvas was drawn on. The rest had nothing new to show. */
  pictures: number;
  /** Drawing calls, sprites baked, and the bytes of pixels or vertices handed to the browser. */
  calls: number;
  bakes: number;
  bytes: number;
  /** For each picture: the ticks since the last, and whether it guessed ahead of a late reply. */
  strides: number[];
  guesses: number;
  /** From each key press to the end of the first drawing that answers it. */
  latencies: number[];
}

function fresh(): Tally {
  const counts = { pictures: 0, calls: 0, bakes: 0, bytes: 0, guesses: 0 };
  return { ...counts, gaps: [], strides: [], latencies: [] };
}

let tally = fresh();
let hasDrawn = false;
let screen: Screen | undefined;
let [tick, shownTick] = [0, 0];
let [playerX, shownX]: (number | undefined)[] = [];
let press: { at: number; way: number } | undefined;

/** Counts the frames of some seconds. Its marks put the first and last of them in the trace. */
export async function countFor(seconds: number): Promise<Tally> {
  const first = await new Promise(requestAnimationFrame);
  tally = fresh();
  let last = first;
  while (last - first < seconds * 1000) {
    hasDrawn = false;
    const now = await new Promise(requestAnimationFrame);
    tally.gaps.push(now - last);
    tally.pictures += Number(hasDrawn);
    last = now;
  }
  // A mark takes over a millisecond, so both are made afterwards.
  performance.mark("first", { startTime: first });
  performance.mark("last", { startTime: last });
  return tally;
}

/** Calls `note` before each call of a method. */
function spyOn(prototype: object, method: string, note: (self: never, args: never) => void): void {
  const original = Reflect.get(prototype, method);
  Reflect.set(prototype, method, function (this: never, ...args: unknown[]) {
    note(this, args as never);
    return original.apply(this, args);
  });
}

export function watchCanvases(): void {
  const sprites = new WeakSet<object>();
  const drawn = (): void => {
    tally.calls++;
    hasDrawn = true;
  };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ["drawImage", "fillRect", "fill", "stroke", "putImageData"]) {
      spyOn(prototype, method, (pen: CanvasRenderingContext2D) => sprites.has(pen) || drawn());
    }
    // Only a sprite's pen is ever moved in this way.
    spyOn(prototype, "translate", (pen: CanvasRenderingContext2D) => sprites.add(pen));
    spyOn(
      prototype,
      "putImageData",
      (_, [image, , , , , width, height]: [ImageData, ...number[]]) => {
        tally.bytes += 4 * (width ?? image.width) * (height ?? image.height);
      },
    );
  }
  spyOn(OffscreenCanvas.prototype, "transferToImageBitmap", ({ width, height }: ImageBitmap) => {
    tally.bakes++;
    tally.bytes += 4 * width * height;
  });
  spyOn(WebGL2RenderingContext.prototype, "drawElements", drawn);
  spyOn(WebGL2RenderingContext.prototype, "bufferSubData", (_, [, , data]: Float32Array[]) => {
    tally.bytes += data.byteLength;
  });
}

/** The step of quality at which our tube last drew. */
export function describePicture(): string {
  if (!screen) return "as released";
  const { trails, tube } = screen;
  return `${Math.round(tube.width * tube.scale)} px${tube.look.glow ? ", glow" : ""}${trails ? ", trails" : ""}`;
}

export function watchArcade(): void {
  const { take, steer } = Phosphor.prototype;
  const { draw } = Screen.prototype;
  Phosphor.prototype.take = function (...args) {
    tick = args[0].tick;
    take.apply(this, args);
  };
  Phosphor.prototype.steer = function (...args) {
    [playerX] = args;
    steer.apply(this, args);
  };
  Screen.prototype.draw = function (...args) {
    const settled = draw.apply(this, args);
    screen = this;
    const { lead } = this.phosphor;
    tally.strides.push(tick + lead - shownTick);
    tally.guesses += Number(lead >= 1);
    if (press && (Number(playerX) - Number(shownX)) * press.way > 0) {
      tally.latencies.push(performance.now() - press.at);
      press = undefined;
    }
    [shownTick, shownX] = [tick + lead, playerX];
    return settled;
  };
  const onKey = ({ code, timeStamp }: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[code];
    // A driver that is lost answers no key.
    press = way && playerX !== undefined ? { at: timeStamp, way } : undefined;
  };
  addEventListener("keydown", onKey, true);
}
