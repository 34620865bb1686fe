import { h } from "../kit/dom.ts";
import type { Scope } from "../kit/scope.ts";
import type { Words } from "../kit/words.ts";
import { drawDigits, UNLIT_ALPHA } from "./digits.ts";
import type { Face } from "./face.ts";
import { PanelCanvas, type Place } from "./panel-canvas.ts";

export interface Tally {
  score: number;
  level: number;
  best: number;
  /** For another score that stands in the place of the best. */
  bestCaption?: string;
  lives: number;
}

const PRINTED_LIVES = 3;
/** The side of the box that a face's `lifeMark` is drawn in. */
const MARK_SIZE = 12;

/** The panel under the tube: score, level, best and lives. */
export class Lcd {
  readonly element = h("div", { class: "lcd" });
  readonly canvas: PanelCanvas;
  readonly #readouts: Record<"score" | "level" | "best" | "lives", Readout>;
  readonly #words: Words;
  #lifeMark = "";

  constructor(scope: Scope, words: Words) {
    this.#words = words;
    this.canvas = new PanelCanvas(scope, this.element, () => {
      for (const readout of Object.values(this.#readouts)) readout.paintAfresh();
    });
    const digits = (name: string, places: number): Readout => {
      const readout = new Readout(name, this.canvas, (pen, value, place) =>
        drawDigits(pen, String(value).padStart(places), place),
      );
      readout.element.style.setProperty("--places", String(places));
      return readout;
    };
    this.#readouts = {
      score: digits("score", 5),
      level: digits("level", 2),
      best: digits("best", 5),
      lives: new Readout("lives", this.canvas, (...args) => drawLives(...args, this.#lifeMark)),
    };
    this.element.prepend(...Object.values(this.#readouts).map(({ element }) => element));
  }

  show({ score, level, best, bestCaption, lives }: Tally, face: Face): void {
    if (face.lifeMark !== this.#lifeMark) this.canvas.repaint();
    this.#lifeMark = face.lifeMark;
    const readouts = this.#readouts;
    readouts.score.show(this.#words("score"), score);
    readouts.level.show(face.level, level);
    readouts.best.show(bestCaption ?? this.#words("best"), best);
    readouts.lives.show(face.lives, lives);
  }
}

type Draw = (pen: CanvasRenderingContext2D, value: number, place: Place) => void;

/** A caption in type, and under it a number on the canvas. A screen reader is told both. */
class Readout {
  readonly element: HTMLElement;
  readonly #caption = h("span", { "aria-hidden": "true" });
  readonly #room = h("i");
  readonly #canvas: PanelCanvas;
  readonly #draw: Draw;
  #shown: { caption: string; value: number } | undefined;
  #place: Place | undefined;

  constructor(name: string, canvas: PanelCanvas, draw: Draw) {
    this.element = h("div", { class: `readout ${name}`, role: "img" }, this.#caption, this.#room);
    this.#canvas = canvas;
    this.#draw = draw;
  }

  show(caption: string, value: number): void {
    const before = this.#shown;
    if (value === before?.value && caption === before.caption) return;
    this.#shown = { caption, value };
    this.element.setAttribute("aria-label", `${caption} ${value}`);
    if (caption === before?.caption) {
      this.#paint();
    } else {
      // A caption of another length may move every readout.
      this.#caption.textContent = caption;
      this.#canvas.repaint();
    }
  }

  paintAfresh(): void {
    this.#place = this.#canvas.placeOf(this.#room);
    this.#canvas.takeStyleOf(this.#room);
    this.#paint();
  }

  #paint(): void {
    if (!this.#place || !this.#shown) return;
    const { pen } = this.#canvas;
    const { x, y, width, height } = this.#place;
    // Smoothed edges reach a little past the place.
    pen.clearRect(x - 1, y - 1, width + 2, height + 2);
    pen.save();
    this.#draw(pen, this.#shown.value, this.#place);
    pen.restore();
  }
}

/** A mark for each life, or one mark and a count. */
function drawLives(pen: CanvasRenderingContext2D, lives: number, place: Place, mark: string): void {
  const { x, y, width, height } = place;
  const path = new Path2D(mark);
  const drawMark = (left: number, alpha: number): void => {
    pen.save();
    pen.globalAlpha = alpha;
    pen.transform(height / MARK_SIZE, 0, 0, height / MARK_SIZE, left, y);
    pen.fill(path);
    pen.restore();
  };
  const pitch = (width - height) / (PRINTED_LIVES - 1);
  if (lives <= PRINTED_LIVES) {
    for (let at = 0; at < PRINTED_LIVES; at++)
      drawMark(x + at * pitch, at < lives ? 1 : UNLIT_ALPHA);
    return;
  }
  const count = `×${lives}`;
  const countWidth = Math.min(pen.measureText(count).width, width - pitch);
  drawMark(x + width - countWidth - pitch, 1);
  pen.fillText(count, x + width - countWidth, y + 0.85 * height, countWidth);
}
