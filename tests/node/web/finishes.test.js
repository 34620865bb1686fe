import { expect, test } from "vitest";
import { HUES } from "../../../common/drawing/hues.ts";
import { FINISHES, tokensOf } from "../../../web/kit/finishes.ts";

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

test.each(FINISHES)("all that is printed on %s has a contrast of 4.5 or more", (finish) => {
  const tokens = tokensOf(finish);
  for (const pair of ["ink body", "ink key", "on-accent accent", "glass lcd", "light glass"]) {
    const levels = pair.split(" ").map((token) => luminance(tokens[token]));
    expect(Math.max(...levels) / Math.min(...levels), pair).toBeGreaterThanOrEqual(4.5);
  }
});

test.each(FINISHES)("every hue has a contrast of 4.5 or more on the glass of %s", (finish) => {
  const glass = luminance(tokensOf(finish).glass);
  for (const [hue, colour] of Object.entries(HUES)) {
    expect(luminance(colour) / glass, hue).toBeGreaterThanOrEqual(4.5);
  }
});
