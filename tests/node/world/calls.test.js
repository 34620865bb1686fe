import { WORLD_LIMITS } from "phosphor-arcade/engine";
import { connect } from "phosphor-arcade/worker";
import { expect, onTestFinished, test } from "vitest";
import { fixture } from "../../support/originals.js";
import { baseline, engine, thrown } from "../../support/play.js";
import { BUSY_OPTIONS, busyEdits, busyWorld } from "./busy.js";
import { floats, room } from "./support.js";

const body = { id: 1, outline: 0, x: 5, y: 5 };
const crater = { x: 5, y: 5, radius: 3, strength: 0 };
const EVENTS = ["broken", "lost", "lostBalls", "lostKinds", "touches", "touchDamage"];
const listsOf = (step) =>
  Object.fromEntries(Object.entries(step).map(([name, list]) => [name, [...list]]));

test("sixty ticks in one call give what sixty calls do", () => {
  const [once, singly] = [busyWorld(engine), busyWorld(baseline)];
  const steps = Array.from({ length: 60 }, () => listsOf(singly.step()));
  const all = (name) => steps.flatMap((step) => step[name]);
  const expected = {
    ...steps.at(-1),
    ...Object.fromEntries(EVENTS.map((name) => [name, all(name)])),
    touchTicks: steps.flatMap(({ touchTicks }, tick) => touchTicks.map(() => tick + 1)),
  };
  expect(listsOf(once.step(60))).toEqual(expected);
  expect(once.hash()).toBe(singly.hash());
  for (const name of EVENTS) expect(expected[name].length).toBeGreaterThan(0);
});

test("a result that is handed back lends its buffer, and one that is kept stays as it was", () => {
  const world = busyWorld(engine);
  const kept = world.step();
  const before = listsOf(kept);
  let step = world.step(1, { recycle: world.step() });
  const buffers = new Set();
  for (let tick = 0; tick < 200; tick++) {
    step = world.step(1, { recycle: step });
    for (const list of Object.values(step)) buffers.add(list.buffer);
  }
  expect(buffers.size).toBeLessThanOrEqual(2);
  expect(listsOf(kept)).toEqual(before);
});

test("a world in a worker gives the same results and errors, and its buffers move", async () => {
  const remote = await connect();
  onTestFinished(remote.close);
  const [near, far] = [busyWorld(engine), await remote.createWorld(BUSY_OPTIONS)];
  const spent = await far.step(0, busyEdits());
  const bodies = [new Proxy(body, {})];
  expect(listsOf(await far.step(30, { recycle: spent, bodies }))).toEqual(
    listsOf(near.step(30, { bodies })),
  );
  expect(spent.balls.buffer.byteLength).toBe(0);
  expect((await far.step(0, { recycle: spent })).ids).toEqual(near.step(0).ids);
  expect(await far.contour(await far.contour())).toEqual(near.contour());
  expect(await far.cast(floats(200, 390, 200, 0))).toEqual(near.cast(floats(200, 390, 200, 0)));
  expect(await far.cells()).toEqual(near.cells());
  expect(await far.snapshot()).toEqual(near.snapshot());
  await far.restore(busyWorld(engine).snapshot());
  expect(await far.hash()).toBe(busyWorld(engine).hash());
  await expect(far.step(1, { body })).rejects.toMatchObject({ code: "bad-input" });
  await far.close();
  await expect(far.step()).rejects.toMatchObject({ code: "closed" });
});

test.each([
  [{ columns: 0 }, "bad-setup", /columns/],
  [{ radius: 201 }, "bad-setup", /radius must be a number from 0 to 200/],
  [{ gravity: NaN }, "bad-setup", /gravity/],
  [{ bounce: 1.1 }, "bad-setup", /bounce/],
  [{ open: ["down"] }, "bad-setup", /open edge/],
  [{ outlines: [[0, 0, 1]] }, "bad-setup", /outlines\[0\] must have 4 numbers/],
  [{ outlines: [[0, 0, 1, "1"]] }, "bad-setup", /outlines\[0\]\[3\]/],
  [{ outlines: [Array(4 * 4097).fill(0)] }, "too-large", /outlines\[0\]/],
  [{ outlines: [7] }, "bad-setup", /outlines\[0\]/],
  [{ outlines: [{ circle: 0 }] }, "bad-setup", /outlines\[0\].circle/],
  [{ outlines: [{ radius: 3 }] }, "bad-setup", /no "radius"/],
  [{ kinds: [] }, "bad-setup", /kinds must be a list of 1 to 256/],
  [{ kinds: [{}, { mass: 1 }] }, "bad-setup", /kinds\[1\] has no "mass"/],
  [{ kinds: [{ radius: 201 }] }, "bad-setup", /kinds\[0\].radius/],
  [{ kinds: [{ onHit: "stick" }] }, "bad-setup", /onHit must be one of/],
  [{ kinds: [{ damage: 0.5 }] }, "bad-setup", /damage/],
  [{ kinds: [{ paints: 256 }] }, "bad-setup", /paints/],
  [{ kinds: [{ maxSpeed: 0 }] }, "bad-setup", /maxSpeed/],
  [{ kinds: [{ drag: null }] }, "bad-setup", /drag/],
  [{ weight: 1 }, "bad-setup", /no "weight"/],
  [{ friction: -1 }, "bad-setup", /friction/],
  [{ columns: 4096, rows: 4096 }, "too-large", /cells/],
  [{ cellWidth: 10_000, cellHeight: 1 }, "too-large", /thin/],
])("the options %j are refused", (options, code, message) => {
  expect(thrown(() => room(engine, options))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test.each([
  [-1, {}, "bad-input", /ticks/],
  [0.5, {}, "bad-input", /ticks/],
  [1e9, {}, "too-large", /at most \d+ ticks/],
  [1, { balls: floats() }, "bad-input", /no "balls"/],
  [1, { cells: Int32Array.of(1600, 1) }, "bad-input", /cells\[0\]/],
  [1, { cells: Int32Array.of(0, 256) }, "bad-input", /cells\[1\]/],
  [1, { cells: floats(0, 1) }, "bad-input", /Int32Array/],
  [1, { cells: [0.5, 1] }, "bad-input", /cells\[0\] must be a whole number/],
  [1, { cellLayers: [0, 256] }, "bad-input", /cellLayers\[1\]/],
  [1, { gravity: 1 }, "bad-input", /gravity must be a list of 2/],
  [1, { gravity: [0, 161] }, "bad-input", /gravity\[1\]/],
  [1, { addKinds: [0, 0] }, "bad-input", /one for each of 1 balls/],
  [1, { addKinds: [1] }, "bad-input", /addKinds\[0\]/],
  [1, { addKinds: [256] }, "bad-input", /addKinds\[0\]/],
  [1, { set: { ids: [9999] } }, "bad-input", /set.ids\[0\]/],
  [1, { set: { ids: [1], balls: [] } }, "bad-input", /set.balls must have one for each/],
  [1, { set: { ids: [1], balls: [1, 1, Infinity, 0] } }, "bad-input", /set.balls\[2\]/],
  [1, { set: { ids: [1], kind: [0] } }, "bad-input", /no "kind"/],
  [1, { move: [{ id: 1, x: NaN }] }, "bad-input", /move\[0\].x/],
  [1, { move: [{ x: 1 }] }, "bad-input", /move\[0\].id/],
  [1, { add: floats(1, 1, 1) }, "bad-input", /4 numbers/],
  [1, { add: floats(401, 1, 0, 0) }, "bad-input", /add\[0\]/],
  [1, { add: floats(1, 1, 0, NaN) }, "bad-input", /add\[3\]/],
  [1, { add: new Float32Array(4 * WORLD_LIMITS.balls) }, "too-large", /balls/],
  [1, { remove: Int32Array.of(0, 9999) }, "bad-input", /remove\[1\]/],
  [1, { removeBodies: ["1"] }, "bad-input", /removeBodies\[0\]/],
  [1, { carve: [crater, { ...crater, radius: -1 }] }, "bad-input", /carve\[1\]: radius/],
  [1, { carve: Array(20_000).fill({ ...crater, radius: 999 }) }, "too-large", /carves/],
  [1, { bodies: body }, "bad-input", /bodies must be a list/],
  [1, { bodies: [body, null] }, "bad-input", /bodies\[1\] must be an object/],
  [1, { bodies: [{ ...body, outline: 9 }] }, "bad-input", /bodies\[0\].outline/],
  [1, { bodies: [{ ...body, y: undefined }] }, "bad-input", /bodies\[0\].y/],
  [1, { bodies: [{ ...body, scale: 0 }] }, "bad-input", /scale/],
  [1, { bodies: [{ ...body, sensor: 1 }] }, "bad-input", /sensor/],
  [1, { bodies: [{ ...body, strength: 0 }] }, "bad-input", /strength/],
  [1, { bodies: [{ ...body, kick: -1 }] }, "bad-input", /kick/],
  [1, { bodies: [{ ...body, bounce: 2 }] }, "bad-input", /bounce/],
  [
    1,
    { bodies: Array.from({ length: WORLD_LIMITS.bodies }, (_, at) => ({ ...body, id: at + 9 })) },
    "too-large",
    /bodies/,
  ],
  [1, { recycle: 7 }, "bad-input", /recycle/],
])("bad step %#: it is refused by name, and changes nothing", (ticks, edits, code, message) => {
  const world = busyWorld(engine);
  const hash = world.hash();
  const good = {
    cells: Int32Array.of(0, 9),
    carve: [crater],
    bodies: [body],
    add: floats(9, 9, 1, 1),
  };
  const error = thrown(() => world.step(ticks, { ...good, ...edits }));
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  expect(world.hash()).toBe(hash);
  world.close();
});

test("bad rays are refused", () => {
  const world = room(engine);
  const options = [0.5, null, { radius: -1 }, { edges: 1 }, { width: 1 }].map((each) => [[], each]);
  for (const args of [["ray"], [floats(0, 0, 1)], [floats(0, 0, 1, NaN)], ...options]) {
    expect(thrown(() => world.cast(...args)).code).toBe("bad-input");
  }
});

test("a snapshot of the first version restores on either build, and plays on as it did", () => {
  for (const each of [engine, baseline]) {
    const world = each.createWorld(BUSY_OPTIONS);
    world.restore(fixture("world-1.snapshot"));
    world.restore(world.snapshot());
    world.step(300);
    expect(world.hash()).toBe("ad4c78c1243355a8");
  }
});

test("a snapshot that is damaged, newer or of another world is refused, and changes nothing", () => {
  const world = busyWorld(engine);
  const good = world.snapshot();
  world.step(9);
  const hash = world.hash();
  const refusal = (bytes) => thrown(() => world.restore(bytes));
  for (let at = 8; at < good.length; at += 97) {
    expect(refusal(good.with(at, good[at] ^ 4)).message).toMatch(/damaged/);
    expect(refusal(good.subarray(0, at)).message).toMatch(/damaged/);
  }
  expect(refusal(good.with(4, 3)).code).toBe("newer-version");
  expect(refusal(new Uint8Array(3)).message).toMatch(/not a world's snapshot/);
  expect(refusal("bytes").code).toBe("bad-input");
  for (const other of [{ radius: 1 }, { outlines: [] }, { kinds: [{ turn: 1 }] }]) {
    const snapshot = engine.createWorld({ ...BUSY_OPTIONS, ...other }).snapshot();
    expect(refusal(snapshot).message).toContain(Object.keys(other)[0]);
  }
  expect(world.hash()).toBe(hash);
});

test("ids start again after the last, and pass over those still in use", () => {
  const world = room(engine);
  const lot = new Float32Array(4 * 2 ** 18).fill(1);
  let step = world.step(0, { add: floats(1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 0) });
  step = world.step(0, { remove: Int32Array.of(1) });
  for (let left = WORLD_LIMITS.id - 3; left > 0; left -= lot.length / 4) {
    step = world.step(0, {
      remove: step.ids.subarray(2),
      add: lot.subarray(0, 4 * left),
      recycle: step,
    });
  }
  step = world.step(0, { remove: step.ids.subarray(2), add: lot.subarray(0, 12) });
  expect([...step.ids]).toEqual([0, 2, WORLD_LIMITS.id, 1, 3]);
  world.close();
});
