// The case is laid out in the pixels of its style sheets, and then scaled as one object.

import type { Scope } from "../kit/scope.ts";
import { chooseLayout, type LayoutOptions, roomFor } from "./layouts.ts";

/** Keeps `body` as large as fits in `frame`, and tells `onFit` the tube's width in real pixels. */
export class Fit {
  readonly #frame: HTMLElement;
  readonly #body: HTMLElement;
  readonly #onFit: (tubePixels: number) => void;
  readonly #touchScreen = matchMedia("(any-pointer: coarse)");
  #options: Omit<LayoutOptions, "touch"> = { bare: false };
  /** In CSS pixels. */
  tubeWidth = 328;

  constructor(scope: Scope, frame: HTMLElement, body: HTMLElement, onFit: (px: number) => void) {
    this.#frame = frame;
    this.#body = body;
    this.#onFit = onFit;
    const observer = new ResizeObserver(() => this.#fit());
    try {
      observer.observe(frame, { box: "device-pixel-content-box" });
    } catch {
      // Safari has only CSS pixels, and is left to the media query below.
      observer.observe(frame);
    }
    scope.onClose(() => observer.disconnect());
    scope.listen(this.#touchScreen, "change", () => this.#fit());

    // A move to another screen changes the ratio and nothing else.
    let ratio: MediaQueryList;
    const watchRatio = (): void => {
      ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", onRatio, { once: true });
    };
    const onRatio = (): void => {
      watchRatio();
      this.#fit();
    };
    watchRatio();
    scope.onClose(() => ratio.removeEventListener("change", onRatio));
  }

  choose(options: Omit<LayoutOptions, "touch">): void {
    this.#options = options;
    this.#fit();
  }

  #fit(): void {
    const { clientWidth: width, clientHeight: height } = this.#frame;
    if (width === 0 || height === 0) return;
    const layout = chooseLayout(width, height, {
      ...this.#options,
      touch: this.#touchScreen.matches,
    });
    const widest = layout.tubeWidth * roomFor(layout, width, height);

    // Lines stay sharp only if the 4:5 tube lies on whole device pixels, in size and in place.
    const ratio = devicePixelRatio;
    const pixels = Math.max(Math.floor((widest * ratio) / 4 + 0.01) * 4, 4);
    const scale = pixels / ratio / layout.tubeWidth;
    const centred = (spare: number, tubeAt: number): number =>
      Math.round((spare / 2 + tubeAt * scale) * ratio) / ratio - tubeAt * scale;
    const x = centred(width - layout.width * scale, layout.tubeX);
    const y = centred(height - layout.height * scale, layout.tubeY);

    const { style, dataset, classList } = this.#body;
    dataset.layout = layout.name;
    classList.toggle("lying", layout.width > layout.height);
    const lengths = {
      width: layout.width,
      height: layout.height,
      "tube-x": layout.tubeX,
      "tube-y": layout.tubeY,
      "tube-width": layout.tubeWidth,
      "margin-x": x / scale,
      "margin-y": y / scale,
    };
    for (const [name, length] of Object.entries(lengths)) {
      style.setProperty(`--case-${name}`, `${length}px`);
    }
    style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.tubeWidth = pixels / ratio;
    // For what lies over the tube in the page's own pixels.
    const tube = {
      "half-width": this.tubeWidth / 2,
      "middle-x": x + (layout.tubeX + layout.tubeWidth / 2) * scale,
      "middle-y": y + (layout.tubeY + (layout.tubeWidth * 1.25) / 2) * scale,
    };
    for (const [name, length] of Object.entries(tube)) {
      this.#frame.style.setProperty(`--tube-${name}`, `${length}px`);
    }
    this.#onFit(pixels);
  }
}
