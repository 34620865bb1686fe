// What the physics and its host agree on. Both compilers read this file.

/** Turning a sweep into a body's frame takes about as long as this many tests of a line. */
export const TESTS_A_BODY = 32;
