// The tube draws on an OffscreenCanvas, and copies what has changed to the page's canvas. In these
// two other ways it is given one pen for both, and so copies nothing.

type Options = { alpha?: boolean };

export function presentBy(way: string): void {
  if (way !== "plain" && way !== "transferred") return;
  const onPage = HTMLCanvasElement.prototype.getContext;
  const offscreen = OffscreenCanvas.prototype.getContext;
  let pen: unknown;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, kind: "2d", options?: Options) {
      if (options?.alpha !== false) return onPage.call(this, kind, options);
      pen =
        way === "plain"
          ? onPage.call(this, kind, options)
          : offscreen.call(this.transferControlToOffscreen(), kind, options);
      return pen;
    },
  });
  Object.assign(OffscreenCanvas.prototype, {
    // Only the picture is opaque. Sprites and the case's panels are not.
    getContext(this: OffscreenCanvas, kind: "2d", options?: Options) {
      return options?.alpha === false ? pen : offscreen.call(this, kind, options);
    },
  });
}
