import { h } from "../kit/dom.ts";
import type { Scope } from "../kit/scope.ts";

/** In the pixels of the case's style sheets, from the corner of a panel. */
export type Place = Pick<DOMRect, "x" | "y" | "width" | "height">;

/**
 * A canvas over a panel of the case, for what changes in play. New text or SVG would make the page
 * paint and raster, which takes a slow phone a whole frame. The style sheets still say where each
 * thing stands and what colour it is, through elements that show nothing themselves.
 */
export class PanelCanvas {
  readonly pen: CanvasRenderingContext2D;
  readonly #panel: HTMLElement;
  readonly #observer: ResizeObserver;

  /** `paint` is called with a clear canvas, when the page has been laid out. */
  constructor(scope: Scope, panel: HTMLElement, paint: () => void) {
    const canvas = panel.appendChild(h("canvas", { class: "ink", "aria-hidden": "true" }));
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#panel = panel;
    this.#observer = new ResizeObserver(() => this.#fit() && paint());
    scope.onClose(() => this.#observer.disconnect());
    // The style sheet turns a change of colour into a transition.
    for (const type of ["transitionend", "contextrestored"]) {
      scope.listen(canvas, type, () => this.repaint());
    }
  }

  /** A new observation is reported after the next layout, and in time for that frame. */
  repaint(): void {
    this.#observer.disconnect();
    this.#observer.observe(this.#panel);
  }

  /** Offsets, unlike places in the window, stay true while a host's page turns or zooms the case. */
  placeOf(part: HTMLElement): Place {
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = part;
    const place = { x: offsetLeft, y: offsetTop, width, height };
    let origin = part.offsetParent;
    for (let at = part.parentElement; at && at !== this.#panel; at = at.parentElement) {
      place.x -= at.scrollLeft;
      if (at !== origin) continue;
      place.x += at.offsetLeft + at.clientLeft;
      place.y += at.offsetTop + at.clientTop;
      origin = at.offsetParent;
    }
    return place;
  }

  /** Gives the pen the colour and the type of a part. */
  takeStyleOf(part: Element): void {
    const { color, fontWeight, fontSize, fontFamily, letterSpacing } = getComputedStyle(part);
    this.pen.fillStyle = color;
    this.pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    this.pen.letterSpacing = `${Number.parseFloat(letterSpacing) || 0}px`;
  }

  /** Lays the canvas's pixels on the screen's. Returns false if the panel is not on show. */
  #fit(): boolean {
    const { pen } = this;
    const { canvas } = pen;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight, parentElement } = this.#panel;
    if (offsetWidth === 0 || offsetHeight === 0) return false;
    // The panel stands on the case, which fit.ts has moved and scaled.
    const toScreen = new DOMMatrix(`scale(${devicePixelRatio}) ${parentElement?.style.transform}`);
    const density = toScreen.a;
    const { x, y } = toScreen.transformPoint({ x: offsetLeft, y: offsetTop });
    const [left, top] = [x - Math.round(x), y - Math.round(y)];
    const [across, down] = [offsetWidth, offsetHeight].map((side) => Math.floor(side * density));
    // Setting either size, even to what it was, costs a layout.
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    canvas.style.transform = `scale(${1 / density}) translate(${-left}px, ${-top}px)`;
    pen.resetTransform();
    pen.clearRect(0, 0, across, down);
    pen.setTransform(density, 0, 0, density, left, top);
    return true;
  }
}
