import { expect, test } from "vitest";
import { PadReader } from "../../../web/input/pads/reader.ts";
import { nextTo } from "../../../web/input/pads/ways.ts";

/** Shows a reader one state after another, a second apart, and returns what was down in each. */
function namesFor(mapping, states, buttonCount = 8) {
  const reader = new PadReader();
  return states.map(({ axes = [], down = [] }, second) => {
    const buttons = Array.from({ length: buttonCount }, (_, at) => ({
      pressed: down.includes(at),
    }));
    const pad = { id: "pad", index: 0, mapping, axes, buttons };
    return [...reader.read([pad], second * 1000)].join();
  });
}

const moves = (...states) => states.map((axes) => ({ axes }));

// biome-ignore format: a row for each device
test.each([
  ["a standard stick counts from the first", "standard", moves([1, 0], [0, -1], [0.2, 0.7]), ["PadRight", "PadUp", ""]],
  ["… and for as long as it is held", "standard", moves(...Array(6).fill([-1, 0])), Array(6).fill("PadLeft")],
  ["any other axis has a name to be bound by", "", moves([0, 0, 0, 0], [0, 0, 0, -0.9], [0, 0, 0.9, 0]), ["", "PadAxis3-", "PadAxis2+"]],
  ["pedals that rest at -1 do nothing until pressed", "", moves([-1, -1], [-1, -1], [1, -1], [-1, -1]), ["", "", "PadAxis0+", ""]],
  ["a pedal that reads 0 until it has moved comes to rest", "", moves([0, 0], [0, -0.5], ...Array(5).fill([0, -1])), ["", "", "PadUp", "PadUp", "PadUp", "PadUp", ""]],
  ["a cross on the first two axes steers for as long as it is held", "", moves([0, 0], ...Array(6).fill([-1, 1])), ["", ...Array(6).fill("PadLeft,PadDown")]],
  ["… and so does a wheel", "", moves([0], [-0.5], ...Array(6).fill([-1])), ["", ...Array(7).fill("PadLeft")]],
  ["… and a stick that has once come back", "", moves([0, 0], [0, 0.5], [0, 0], [0, 0], ...Array(6).fill([0, 1])), ["", "", "", "", ...Array(6).fill("PadDown")]],
  ["a stick that was pushed as it was plugged in is found out", "", moves([-1], [0], [0], [-1]), ["", "", "", "PadLeft"]],
  ["a hat is a cross", "", moves([0, 0, 1.286], [0, 0, -1], [0, 0, -0.143], [0, 0, 1.286]), ["", "PadUp", "PadDown,PadRight", ""]],
  ["a switch that was on from the first is no press", "", [{ down: [3] }, { down: [3, 1] }, {}, { down: [3] }], ["", "Pad1", "", "Pad3"]],
])("%s", (_, mapping, states, names) => {
  expect(namesFor(mapping, states)).toEqual(names);
});

test("a set of pedals with no buttons never steers", () => {
  expect(namesFor("", moves([0, 0], [-1, 0]), 0)).toEqual(["", "PadAxis0-"]);
});

test("the focus goes down row by row, and sideways only along its row", () => {
  const box = (left, top) => ({ left, top, right: left + 80, bottom: top + 40 });
  const boxes = { here: box(0, 0), beside: box(100, 0), aslant: box(200, 50), under: box(0, 100) };
  const from = (name, way) => {
    const others = Object.keys(boxes).filter((other) => other !== name);
    return nextTo(boxes[name], way, others, (other) => boxes[other]);
  };
  expect([from("here", "right"), from("here", "down"), from("aslant", "down")]).toEqual([
    "beside",
    "aslant",
    "under",
  ]);
  expect([from("here", "left"), from("here", "up")]).toEqual([undefined, undefined]);
});
