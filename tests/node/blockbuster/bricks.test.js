import { expect, test } from "vitest";
import { playUntil, settle, ticksOf, where, withEvent } from "../../support/play.js";
import { eventsOn, hitsOn, inRoom, miss, room, serving, speedOf, stage, start } from "./support.js";

const alone = (code) => `#    ${code}     #`;
const cellOf = ({ rows }) => rows[3][5];
const gain = ({ was, status }) => status.score - was.score;

/** The ticks on which the one brick of this code was hit, each once. */
function life(code, hits) {
  const ticks = hitsOn(inRoom(alone(code)), code);
  expect(ticks).toHaveLength(hits);
  expect(cellOf(ticks.at(-1).after)).toBe(code === "M" ? "R" : " ");
  return ticks;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("a %i takes that many hits, which pay 1, 2, 3…", (hits) => {
  expect(life(String(hits), hits).map(gain)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9].slice(0, hits));
});

test.each([
  ["a", 10],
  ["b", 20],
  ["c", 30],
  ["d", 40],
  ["e", 50],
  ["j", 100],
])("the bonus %s pays %i, on its last hit only", (code, value) => {
  expect(life(code, value / 10 + 1).map(gain)).toEqual([...Array(value / 10).fill(0), value]);
});

test("a solid brick stays, and pays 1 a hit", () => {
  const ticks = hitsOn(inRoom(alone("0")), "0");
  expect(new Set(ticks.map(gain))).toEqual(new Set([1]));
  expect(cellOf(ticks.at(-1).after)).toBe("0");
});

test("an invisible brick pays 1 and becomes a 1, which must then be cleared", () => {
  const ticks = inRoom(alone("I"));
  const [[found], [cleared]] = [hitsOn(ticks, "I"), hitsOn(ticks, "1")];
  expect([gain(found), cellOf(found.after), gain(cleared)]).toEqual([1, "1", 1]);
});

test("a stage ends with its last numbered brick, whatever else stands", () => {
  const game = start(stage({ 0: "#IIjjM0SUA^#", 20: alone("1") }));
  playUntil(game, ({ level }) => level > 1);
  expect(game.status()).toMatchObject({ phase: "ready", score: 1, lives: 3 });
});

test("a double acts on hit 2 and a triple on hit 3, and they multiply", () => {
  expect(life("D", 2).map(({ after }) => after.multiplier)).toEqual([1, 2]);
  expect(life("T", 3).map(({ after }) => after.multiplier)).toEqual([1, 1, 3]);
  const ticks = inRoom("# D D T  0 #");
  expect(gain(hitsOn(ticks, "0").at(-1))).toBe(12);
});

test("an extra ball joins the stock on hit 2", () => {
  expect(life("E", 2).map(({ status }) => status.lives)).toEqual([3, 4]);
});

test("a gap takes the ball on hit 2", () => {
  expect(life("G", 2).map(({ status }) => `${status.phase} ${status.lives}`)).toEqual([
    "playing 3",
    "lost 2",
  ]);
});

test("a halt takes 10, 20 and 30% of the speed, and no ball is slower than 2", () => {
  const shares = life("H", 3).map(
    ({ before, after }) => speedOf(after.balls[0]) / speedOf(before.balls[0]),
  );
  expect(shares).toEqual([0.9, 0.8, 0.7].map((share) => expect.closeTo(share, 5)));
  expect(speedOf(inRoom("#HHHHHHHHHH#").at(-1).after.balls[0])).toBeCloseTo(2, 5);
});

test("a launch brick adds a ball on hit 2, at no cost, and from three adds to the stock", () => {
  const [, launched] = life("L", 2);
  expect(launched.after.balls).toHaveLength(2);
  expect(launched.after.launchSpeed).toBe(launched.before.launchSpeed);
  const { after, status } = withEvent(inRoom("# L L L L  #"), "bust").at(-1);
  expect([after.balls.length, status.lives]).toEqual([3, 5]);
});

test("a mine leaves refractors and scores nothing; walls and empty cells survive", () => {
  life("M", 3);
  const ticks = inRoom("#   S#U    #", "#   0M     #");
  const [blast] = where(ticks, (tick) => eventsOn(tick, "bust", "M").length > 0);
  expect(blast.before.rows.slice(3, 5)).toEqual(["#   S#U    #", "#   0M     #"]);
  expect(blast.after.rows.slice(3, 6)).toEqual(["#   R#R    #", "#   RR     #", "#          #"]);
  expect(gain(blast)).toBe(0);
});

test("a pause takes 30% of the excess launch speed, on hit 8", () => {
  const save = { ...start(stage()).save(), launchSpeed: 6.8 };
  const ticks = hitsOn([...ticksOf(start(room(alone("P")), { save }), 3500, serving)], "P");
  expect(ticks.map(({ after }) => after.launchSpeed.toFixed(3))).toEqual([
    ...Array(7).fill("7.000"),
    "6.400",
  ]);
});

test("a clipper takes a tenth of the pallet on hit 2, and litters the screen", () => {
  const [first, second] = life("C", 2).map(({ frame }) => frame);
  expect([first.lines.length, second.lines.length > 0]).toEqual([0, true]);
  expect(inRoom(alone("C")).at(-1).after.pallet.halfLength).toBeCloseTo(45);
});

test("an expander acts on hit 4 and for the next stage alone; clips and multipliers end with theirs", () => {
  life("X", 4);
  const game = start([room("#  X C D   #"), stage(), stage()], { balls: 9 });
  game.step({ fire: true }, 3000);
  const seen = [0, 1, 2].map(() => {
    const { pallet, multiplier } = game.inspect();
    game.step({ next: true });
    settle(game);
    return [Math.round(pallet.halfLength), multiplier];
  });
  expect(seen).toEqual([
    [45, 2],
    [58, 1],
    [50, 1],
  ]);
});

test("a speeder adds 0.1 up to 12, and then shrinks the pallet a little", () => {
  const ticks = inRoom("#SSSSSSSSSS#");
  const [first] = hitsOn(ticks, "S");
  expect(speedOf(first.after.balls[0])).toBeCloseTo(5.1);
  expect(Math.max(...ticks.map(({ after }) => speedOf(after.balls[0])))).toBeCloseTo(12, 4);
  const [{ before, after }] = withEvent(ticks, "shrink");
  expect([speedOf(after.balls[0]), before.pallet.shrinkage, after.pallet.shrinkage]).toEqual([
    expect.closeTo(12),
    0,
    0.25,
  ]);
  expect(ticks.at(-1).after.pallet.halfLength).toBe(15);
});

test("a refractor lets the ball through, and swaps the sizes of its speeds", () => {
  const game = start(stage({ 30: "#RRRRRRRRRR#" }));
  const clean = ({ events }) => events.length === 1;
  const passes = hitsOn([...ticksOf(game, 4000)].filter(clean), "R");
  expect(passes.length).toBeGreaterThan(20);
  for (const { before, after } of passes) {
    const [{ vx, vy }, ball] = [before.balls[0], after.balls[0]];
    expect(ball.vy).toBeCloseTo(Math.sign(vy) * Math.max(Math.abs(vx), 5 / 4), 4);
    expect([Math.sign(ball.vx), speedOf(ball)]).toEqual([Math.sign(vx), expect.closeTo(5, 4)]);
  }
});

test("an absorber reflects the ball, which goes on from the emitter's centre", () => {
  const [{ before, after }] = hitsOn(inRoom("#AAAAAAAA ^#"), "A");
  const [ball] = after.balls;
  expect(ball.vy).toBe(-before.balls[0].vy);
  expect(Math.hypot(ball.x - 616, ball.y - 56)).toBeLessThanOrEqual(5);
});

test("an open window lets the ball through and shuts; a shut one repels it and opens", () => {
  const single = inRoom(alone("W")).filter(({ events }) => events.length === 1);
  for (const [code, turns, next] of [
    ["W", false, "%"],
    ["%", true, "W"],
  ]) {
    const [{ before, after }] = hitsOn(single, code);
    const [from, to] = [before.balls[0], after.balls[0]];
    expect([from.vx !== to.vx || from.vy !== to.vy, cellOf(after)]).toEqual([turns, next]);
  }
});

test("an undo puts the last brick back, whole, once; and never a mine", () => {
  const ticks = inRoom("#U U 2 U U #");
  const restores = withEvent(ticks, "restore");
  expect(restores.map(({ after }) => cellOf(after) + after.hits[3][5])).toEqual(["20"]);
  expect([ticks.at(-1).status.score, cellOf(ticks.at(-1).after)]).toEqual([6, " "]);
  const mined = inRoom("#U U M U U #");
  expect([cellOf(mined.at(-1).after), mined.some(({ event }) => event("restore"))]).toEqual([
    "R",
    false,
  ]);
});

test.each([
  ["/", 5, 329, 1],
  ["\\", 5, 263, -1],
  ["/", 11, 647, 1],
  ["\\", 0, 9, -1],
])("the launchpad %s in column %i sends the ball up at 45° from x = %i", (pad, column, x, way) => {
  const row = [..."#          #"].with(column, pad).join("");
  const game = start(stage({ 20: row, 42: "#          #" }));
  game.step({ fire: true });
  const speed = 5 / Math.SQRT2;
  expect(game.inspect().balls).toEqual([
    { x, y: 319, vx: expect.closeTo(way * speed), vy: expect.closeTo(-speed) },
  ]);
});

test("launches grow by 0.2 up to 8, and each after that shrinks the pallet for good", () => {
  const game = start([stage(), stage({}, { pallet: 70 })], { balls: 40 });
  const seen = Array.from({ length: 19 }, () => {
    const { launchSpeed } = game.inspect();
    miss(game);
    return `${launchSpeed.toFixed(1)} ${game.inspect().pallet.halfLength}`;
  });
  expect(seen.slice(0, 2)).toEqual(["5.0 50", "5.2 50"]);
  expect(seen.slice(14)).toEqual(["7.8 50", "8.0 50", "8.0 46", "8.0 42", "8.0 38"]);
  game.step({ next: true });
  settle(game);
  expect(game.inspect().pallet.halfLength).toBe(58);
});
