import { expect, test } from "vitest";
import { chooseLayout, roomFor } from "../../../web/case/layouts.ts";

const TOUCH = { bare: false, touch: true };
const MOUSE = { bare: false, touch: false };

test.each([
  ["a phone", 360, 604, TOUCH, "upright"],
  ["a phone on its side", 720, 330, TOUCH, "sideways"],
  ["the smallest phone on its side", 508, 270, TOUCH, "sideways"],
  ["… and with no bars", 508, 320, TOUCH, "sideways"],
  ["a tablet", 1024, 700, TOUCH, "wide"],
  ["a laptop", 1366, 610, MOUSE, "tube"],
  ["a laptop that wants the keys", 1366, 610, { ...MOUSE, wideView: "handheld" }, "wide"],
  ["a tablet that does not", 1024, 700, { ...TOUCH, wideView: "tube" }, "tube"],
  ["a host's default box, with a mouse", 360, 604, MOUSE, "upright"],
  ["a thumbnail", 200, 120, MOUSE, "wide"],
])("%s gets its layout", (_, width, height, options, name) => {
  expect(chooseLayout(width, height, options).name).toBe(name);
});

test("a phone on its side is not scaled down, and the tube view is nearly all tube", () => {
  expect(roomFor(chooseLayout(720, 330, TOUCH), 720, 330)).toBe(1);
  const { width, height, tubeWidth } = chooseLayout(1440, 760, MOUSE);
  expect((tubeWidth * 1.25) / height).toBeGreaterThan(0.97);
  expect(tubeWidth / width).toBeGreaterThan(0.7);
});
