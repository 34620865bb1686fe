import { expect, test } from "vitest";
import { loadEngines } from "../../../bench/scenes/engines.ts";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { handLoop } from "../../../bench/scenes/plain/hand-loop.ts";
import { Ground, MARGIN, RestScene } from "../../../bench/scenes/portable/boxes.ts";
import { BrickScene, WorldCourt } from "../../../bench/scenes/portable/bricks.ts";
import { hashOf } from "../../../bench/scenes/portable/digest.ts";
import { FieldScene } from "../../../bench/scenes/portable/field.ts";
import { SCENES } from "../../../bench/scenes/portable/list.ts";
import { MedleyScene } from "../../../bench/scenes/portable/medley.ts";
import { settled } from "../../../bench/scenes/portable/scene.ts";
import { agree, inJavaScript } from "../../../bench/scenes/rivals.ts";
import { audit } from "../../../bench/tools/audit.ts";
import { judge } from "../../../scripts/machines/verdict.js";
import { TOUCH_SIZE, TouchField, TouchKind } from "../../../worker/entries/engine.ts";

const engines = await loadEngines();
const named = SCENES.map((scene) => [scene.name, scene]);

test("the scenes and the pins have the same names, in the same order", () => {
  expect(named.map(([name]) => name)).toEqual(Object.keys(PINNED_HASHES));
});

test.each(named)("%s gives its pinned hash in both builds, and its rival agrees", (name, scene) => {
  const runs = engines.map((engine) => settled(scene.start(engine), scene));
  const pinned = PINNED_HASHES[name];
  expect(
    runs.map((run) => hashOf(run.outcome())),
    "npm run bench:pin renews the pins",
  ).toEqual([pinned, pinned]);
  const rival = inJavaScript(scene);
  if (runs[0].answer().length > 0 && rival) {
    expect(agree(runs[0], settled(rival.start(), scene))).toBe(true);
  }
  // A game that ended early would be counted for ticks that it never played.
  if (scene.game) expect([...runs[0].outcome()[0]]).toEqual([scene.ticks]);
});

test("the hand loop has as much to do as the world, and only it lets balls sink into bricks", () => {
  const scene = new BrickScene("test", 3000);
  const [world, hand] = [
    audit(new WorldCourt(engines[0], scene), scene),
    audit(handLoop(scene), scene),
  ];
  expect(hand.contacts / world.contacts).toBeCloseTo(1, 0.5);
  expect(hand.breaks / world.breaks).toBeCloseTo(1, 0.3);
  expect([world.breaks > 1, world.escapes, hand.escapes > 0]).toEqual([true, 0, true]);
});

test("the medley ends with something in every list, and with balls that touch bodies, cells and edges", () => {
  const scene = new MedleyScene();
  const lists = settled(scene.start(engines[0]), scene).outcome();
  expect(lists.map(({ length }) => length)).not.toContain(0);
  const kinds = lists[12].filter((_, at) => at % TOUCH_SIZE === TouchField.kind);
  expect([...kinds]).toEqual(
    expect.arrayContaining([TouchKind.ball, TouchKind.ballCell, TouchKind.ballEdge]),
  );
});

test.each([
  ...SCENES.filter((scene) => scene instanceof FieldScene),
  new RestScene("rest-on-cells", Ground.cells),
])("in $name the loop does what the world does", (scene) => {
  const [world, loop] = [scene.start(engines[0]), inJavaScript(scene).start()];
  for (let tick = 0; tick < (scene.name.startsWith("rest") ? scene.checked : 2); tick++) {
    world.advance();
    loop.advance();
  }
  // The loop is not exact, so a ball that has just bounced is in a slightly different place.
  const [[balls], [theirs]] = [world.outcome(), loop.outcome()];
  const offset = (at) => (scene.name === "outline" && at % 4 < 2 ? MARGIN : 0);
  const near = balls.filter((value, at) => Math.abs(value - offset(at) - theirs[at]) < 0.2);
  expect(near.length / balls.length).toBeGreaterThan(scene.name === "pegs-2k" ? 0.55 : 0.9);
});

test("one changed bit changes a hash, and a rival that is far off does not agree", () => {
  expect(hashOf([[1, 2]])).not.toBe(hashOf([[1, 2 + 2 ** -51]]));
  expect(hashOf([[1, 2]])).not.toBe(hashOf([[1], [2]]));
  expect(agree({ answer: () => [1, 2] }, { answer: () => [1, 3] })).toBe(false);
});

test("the matrix passes a target only if it finished every scene with the pinned hash", () => {
  const lines = Object.entries(PINNED_HASHES).map(([name, hash]) =>
    JSON.stringify({ name, build: "SIMD", hash }),
  );
  const outputs = [
    [...lines, "finished"],
    [lines[0].replace('"hash":"', '"hash":"0'), ...lines.slice(1), "finished"],
    lines,
    [...lines.slice(1), "finished"],
    ["ArcadeError: the core did not load"],
    ["finished"],
    [],
  ];
  const states = outputs.map((output) => judge(output.join("\n"), "it died").state);
  expect(states).toEqual(["same", "DIFFERS", "FAILED", "FAILED", "FAILED", "not run", "not run"]);
});
