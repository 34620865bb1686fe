// The plane of light: thousands of dots with tails, drawn into pixels on the page's own thread.
// It is a module of its own, and must stay under the 4 KB that every browser compiles at once.

export { drawBalls } from "./balls";
export { setPath } from "./path";
export { changes, fade, fill, pixels, resize } from "./plane";
export { drawSparks } from "./sparks";
