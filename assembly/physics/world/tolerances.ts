// Every allowance that the world makes for rounding. Most are numbers of grains. A grain is the
// step between two f32s at the grid's far corner, so storing a ball moves it by up to 0.71 of one.
// Those in the first part decide results, and changing one breaks stored replays.

/** To stay on one side of a line through rounding, even a point keeps this far from it. */
export const STANDOFF_GRAINS = 6;

/** A ball that touches may be this deep: one grain of grazing, and one of rounding. */
export const TOUCH_GRAINS = 2;

/** A ball may be this far inside a cell's face, and still bounce off it. */
export const SLACK_GRAINS = 4;

/** A ball with no more room than this only rattles. Less would let it bounce without end. */
export const RATTLE_GRAINS = 64;

/** A ray has no width but this, by which it cannot slip between two things. */
export const RAY_GRAINS: f64 = 1.0 / 1024;

/** Drag stops a ball that is slower than this. Slower still, processors would round differently. */
export const STOPPED_GRAINS: f64 = 1.0 / 1024;

/** A contact takes no time if it comes within this share of a tick, and across only a rattle. */
export const INSTANT: f64 = 1.0 / 1024;

/** A shade over 1, so that a touch at the very end of a sweep counts. */
export const INCLUSIVE: f64 = 1 + 1e-12;

/** A ball that closes on a corner at less than this share of its speed is sliding past it. */
export const SLIDING_SHARE: f64 = 1e-9;

/** Two normals whose cross product is below this are the sides of one gap. */
export const PARALLEL: f64 = 1e-6;

/** Speeds closer than this are the same. */
export const SAME_SPEED: f64 = 1e-9;

/** Two bodies' lines touch when this close: a share of a body's size, and a length besides. */
export const TOUCH_SHARE: f64 = 1.0 / 4194304;
export const LEAST_TOUCH: f64 = 1e-9;

/** Ends this close, as a share of an outline's size, are one corner: `sin(2π)` is not `sin(0)`. */
export const JOIN_SHARE: f64 = 1.0 / 65536;

// The rest only decide how much work is saved. Too small, a ball would coast through something.

/** The most that rounding adds up to while a ball coasts as far as it can look ahead. */
export const DRIFT_GRAINS = 640;

/** A slower ball is taken to move this far in a tick. `DRIFT_GRAINS` allows for it. */
export const CREEP_GRAINS = 0.25;

/** The most by which the rough tests, which work in f32, can be out in a place or a distance. */
export const ROUGH_GRAINS = 32;

/** The most by which a few f32 operations can be out, as a share of their result. */
export const ROUGH_SHARE: f64 = 1.0 / 1048576;
