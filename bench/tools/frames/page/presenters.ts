// Two other ways to get the tube's picture to the screen, both from an OffscreenCanvas. Each takes
// the place of the context that the tube asks its canvas for.

type Pen = OffscreenCanvasRenderingContext2D;

const OPAQUE = { alpha: false };
const { getContext } = HTMLCanvasElement.prototype;

/** The canvas is handed over, and the browser presents it by itself. */
function transferred(this: HTMLCanvasElement): Pen | null {
  return this.transferControlToOffscreen().getContext("2d", OPAQUE);
}

/** Each box that the tube repaints is copied to the page's canvas, before the frame ends. */
function copied(this: HTMLCanvasElement): Pen {
  const shown = getContext.call(this, "2d", OPAQUE) as CanvasRenderingContext2D;
  const pen = new OffscreenCanvas(1, 1).getContext("2d", OPAQUE) as Pen;
  const boxes: [number, number, number, number][] = [];
  const present = (): void => {
    const { width, height } = pen.canvas;
    if (this.width !== width) Object.assign(this, { width, height });
    for (const box of boxes.splice(0)) shown.drawImage(pen.canvas, ...box, ...box);
  };
  const { rect } = pen;
  pen.rect = (...box) => {
    if (boxes.push(box) === 1) queueMicrotask(present);
    rect.apply(pen, box);
  };
  return pen;
}

export function presentBy(way: string): void {
  const presenter = { transferred, copied }[way];
  if (presenter) Object.assign(HTMLCanvasElement.prototype, { getContext: presenter });
}
