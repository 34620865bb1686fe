// Draws rounded boxes and text on a canvas, where and as the page has laid them out.

import { h } from "../kit/dom.ts";
import type { PanelCanvas, Place } from "./panel-canvas.ts";

/** Text that can be copied. Each word is an element, so that its place on its line can be read. */
export function wordsOf(text: string): (HTMLElement | string)[] {
  return text.split(/( +)/).map((part, at) => (at % 2 ? part : h("span", {}, part)));
}

/** Copies an element's background and border, and the elements in it, or else its one word. */
export function copyToCanvas(element: HTMLElement, canvas: PanelCanvas): void {
  const style = getComputedStyle(element);
  const place = canvas.placeOf(element);
  if (place.width === 0) return;
  if (Number.parseFloat(style.borderTopLeftRadius) > 0) drawBox(canvas.pen, place, style);
  for (const child of element.children) copyToCanvas(child as HTMLElement, canvas);
  if (element.firstElementChild) return;
  const word = element.textContent ?? "";
  canvas.takeStyleOf(element);
  const shown = style.textTransform === "uppercase" ? word.toUpperCase() : word;
  drawWord(canvas.pen, place, shown, Number.parseFloat(style.fontSize));
}

/** Gives the copy of an element its opacity. */
export function fadeAsOnPage(element: HTMLElement, canvas: PanelCanvas): void {
  const { pen } = canvas;
  const { x, y, width, height } = canvas.placeOf(element);
  pen.globalCompositeOperation = "destination-out";
  pen.fillStyle = `rgba(0, 0, 0, ${1 - Number(getComputedStyle(element).opacity)})`;
  pen.fillRect(x - 1, y - 1, width + 2, height + 2);
  pen.globalCompositeOperation = "source-over";
}

function drawBox(pen: CanvasRenderingContext2D, place: Place, style: CSSStyleDeclaration): void {
  const border = Number.parseFloat(style.borderTopWidth);
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  const [left, right] = [place.x + border / 2, place.x + place.width - border / 2];
  const [top, bottom] = [place.y + border / 2, place.y + place.height - border / 2];
  pen.beginPath();
  pen.moveTo(left + radius, top);
  pen.arcTo(right, top, right, bottom, radius);
  pen.arcTo(right, bottom, left, bottom, radius);
  pen.arcTo(left, bottom, left, top, radius);
  pen.arcTo(left, top, right, top, radius);
  pen.fillStyle = style.backgroundColor;
  pen.fill();
  if (border === 0) return;
  pen.lineWidth = border;
  pen.strokeStyle = style.borderTopColor;
  pen.stroke();
}

/** In shares of the type's size, for a browser that does not say. */
const [USUAL_ASCENT, USUAL_DESCENT] = [0.93, 0.24];

function drawWord(pen: CanvasRenderingContext2D, place: Place, word: string, size: number): void {
  const {
    fontBoundingBoxAscent: above = USUAL_ASCENT * size,
    fontBoundingBoxDescent: below = USUAL_DESCENT * size,
  } = pen.measureText(word);
  pen.textAlign = "center";
  const [x, y] = [place.x + place.width / 2, place.y + (place.height + above - below) / 2];
  // The place's width has been rounded.
  pen.fillText(word, x, y, place.width + 1);
}
