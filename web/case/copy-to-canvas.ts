// Draws plain boxes and text on a canvas, where and as the page has laid them out.

import type { PanelCanvas, Place } from "./panel-canvas.ts";

/** Copies an element's background, border and text, and those of the elements in it. */
export function copyToCanvas(element: Element, canvas: PanelCanvas): void {
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  drawBox(canvas.pen, canvas.placeOf(element), style);
  for (const child of element.childNodes) {
    if (child instanceof Element) copyToCanvas(child, canvas);
    if (!(child instanceof Text)) continue;
    canvas.takeStyleOf(element);
    for (const line of linesOf(child)) {
      const text = line.toString().trim();
      const isCapitals = style.textTransform === "uppercase";
      drawText(canvas.pen, canvas.placeOf(line), isCapitals ? text.toUpperCase() : text);
    }
  }
}

/** Gives the copy of an element its opacity. */
export function fadeAsOnPage(element: Element, canvas: PanelCanvas): void {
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

/** The share of a line's height that lies above its baseline, where a browser does not say. */
const USUAL_ASCENT = 0.8;

function drawText(pen: CanvasRenderingContext2D, place: Place, text: string): void {
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(text);
  const baseline = place.y + place.height * (above / (above + below) || USUAL_ASCENT);
  pen.fillText(text, place.x, baseline, place.width);
}

/** Each line into which the page has broken a text. */
function* linesOf(text: Text): Generator<Range> {
  const line = new Range();
  line.selectNodeContents(text);
  for (let end = 1; end <= text.length && isBroken(line); end++) {
    line.setEnd(text, end);
    if (isBroken(line)) {
      line.setEnd(text, end - 1);
      yield line;
      line.collapse();
    }
    line.setEnd(text, text.length);
  }
  yield line;
}

function isBroken(range: Range): boolean {
  const tops = Array.from(range.getClientRects()).flatMap(({ top, width }) => (width ? top : []));
  return tops.some((top) => top !== tops[0]);
}
