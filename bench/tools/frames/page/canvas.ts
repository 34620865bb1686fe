/** The tube's width in pixels, on a phone 360 wide at pixel ratio 2. */
export const CANVAS_WIDTH = 656;

/** Puts a canvas of the tube's size on the page. */
export function addCanvas(): HTMLCanvasElement {
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.style.cssText = `width: ${CANVAS_WIDTH / 2}px; touch-action: none`;
  return Object.assign(canvas, { width: CANVAS_WIDTH, height: CANVAS_WIDTH * 1.25 });
}
