// Enough of a browser for the tube to run in Node. It draws nothing, and counts what is baked.

import { vi } from "vitest";

const idle = (parts) => new Proxy(parts, { get: (it, name) => (name in it ? it[name] : () => {}) });

export const canvases = { bakes: 0 };

export function canvasInNode() {
  const canvas = idle({ style: { transform: "" } });
  // Only a sprite's pen is ever moved.
  const pen = idle({ canvas, translate: () => canvases.bakes++ });
  return Object.assign(canvas, { getContext: () => pen });
}

vi.stubGlobal("document", { createElement: canvasInNode });
vi.stubGlobal("requestAnimationFrame", () => 0);
vi.stubGlobal(
  "Path2D",
  class {
    moveTo() {}
    lineTo() {}
  },
);
vi.stubGlobal(
  "ImageData",
  class {
    constructor(data) {
      this.data = data;
    }
  },
);
