import { WAY } from "./query.ts";

// biome-ignore lint/suspicious/noExplicitAny: PixiJS is installed only for this benchmark.
export type Pixi = any;

const PIXI_ADDRESS = "./pixi.js";
export const pixi: Pixi =
  WAY === "pixi" && (await import(/* @vite-ignore */ new URL(PIXI_ADDRESS, location.href).href));
