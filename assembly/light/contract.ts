// What the plane of light and the page agree on.

/** A phone's tube has fewer pixels than this. A larger tube gets a plane of this size, stretched. */
export const MOST_PIXELS = 720 * 900;

/** The plane keeps track of its light in square tiles, this many pixels wide. */
export const TILE = 16;

/** The radius of the largest ball, in pixels. */
export const MOST_RADIUS = 64;

/** A fade of this many levels puts out the brightest light. */
export const FULL_FADE = 255;
