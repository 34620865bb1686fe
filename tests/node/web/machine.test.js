import { expect, test } from "vitest";
import { next } from "../../../web/play/machine.ts";

const [PLAYER, DEMO, REPLAY] = ["player", "demo", "replay"].map((role) => ({ role }));
const STORED = { role: "player", paused: true };
const [DEATH, FAULT] = [{ code: "worker-failed" }, { code: "bad-setup" }];
const STATUS = { phase: "playing", tick: 9, score: 10, lives: 2, level: 1 };

const STATES = {
  loading: { name: "loading", eager: false },
  eager: { name: "loading", eager: true },
  failed: { name: "failed", error: FAULT },
  demo: { name: "demo", firstLevel: 1 },
  playing: { name: "playing", ended: false },
  paused: { name: "paused", ended: false },
  "playing, ended": { name: "playing", ended: true },
  "paused, ended": { name: "paused", ended: true },
  over: { name: "over", at: 1000 },
  "over, fired at": { name: "over", at: 1100 },
  replay: { name: "replay", paused: false },
  "replay, paused": { name: "replay", paused: true },
};

const press = (key, now = 5000) => ({ type: "press", key, now });
const ticked = (change, ...reports) => ({
  ...{ type: "ticked", reports, now: 1000 },
  ...{ before: STATUS, after: { ...STATUS, ...change } },
});
const opened = (opening) => ({ type: "opened", opening, status: STATUS });

const EVENTS = {
  start: press("start"),
  pause: press("pause"),
  fire: press("fire"),
  tap: press("tap"),
  "fire at once": press("fire", 1100),
  "start at once": press("start", 1100),
  halt: { type: "halt", reason: "unseen" },
  resume: { type: "resume" },
  unload: { type: "unload", ending: "finished" },
  shelve: { type: "unload", ending: "shelved" },
  fault: { type: "fail", error: FAULT },
  "worker dies": { type: "fail", error: DEATH },
  "ask for a game": { type: "ask", opening: PLAYER },
  "demo opens": opened(DEMO),
  "game opens": opened(PLAYER),
  "stored game opens": opened(STORED),
  "replay opens": opened(REPLAY),
  "quiet tick": ticked({}),
  points: ticked({ score: 20 }),
  "life lost": ticked({ lives: 1, phase: "lost" }, "lost"),
  "last life lost": ticked({ lives: 0, phase: "lost" }, "lost"),
  "first serve": ticked({}, "start", "level"),
  "level 2": ticked({ level: 2 }, "level"),
  "level 3": ticked({ level: 3 }, "level"),
  "game over": ticked({ lives: 0, phase: "over" }, "over"),
  "autosave due": { type: "autosaveDue" },
  saved: { type: "saved" },
  "taken over": { type: "takenOver" },
};

const SAME = undefined;

// biome-ignore format: a row for each transition
const TABLE = [
  // From, on, to, with these effects
  ["loading", "start", "eager", ""],
  ["loading", "fire", SAME, ""],
  ["loading", "demo opens", "demo", "show"],
  ["loading", "stored game opens", "paused", "show, hook start, hook level"],
  ["loading", "worker dies", "failed", "clear, report"],
  ["eager", "unload", SAME, "clear"],
  ["eager", "demo opens", "demo", "show, open player"],
  ["eager", "stored game opens", "paused", "show, hook start, hook level"],
  ["failed", "start", SAME, "reload"],
  ["failed", "fire", SAME, ""],
  ["failed", "ask for a game", SAME, ""],
  ["failed", "unload", "loading", "clear"],
  ["demo", "start", SAME, "open player"],
  ["demo", "fire", SAME, "open player"],
  ["demo", "tap", SAME, "open player"],
  ["demo", "pause", SAME, ""],
  ["demo", "halt", SAME, ""],
  ["demo", "points", SAME, ""],
  ["demo", "level 2", SAME, ""],
  ["demo", "level 3", SAME, "open demo"],
  ["demo", "game over", SAME, "open demo"],
  ["demo", "game opens", "playing", "show, keep, hook start, hook level"],
  ["demo", "worker dies", "failed", "clear, report"],
  ["playing", "start", "paused", "keep, hook pause, hold"],
  ["playing", "pause", "paused", "keep, hook pause, hold"],
  ["playing", "halt", "paused", "keep, hook pause, hold"],
  ["playing", "fire", SAME, ""],
  ["playing", "resume", SAME, ""],
  ["playing", "quiet tick", SAME, ""],
  ["playing", "autosave due", SAME, "keep"],
  ["playing", "points", SAME, "hook score"],
  ["playing", "first serve", SAME, ""],
  ["playing", "level 2", SAME, "hook level"],
  ["playing", "life lost", SAME, "keep, hook lost"],
  ["playing", "last life lost", "playing, ended", "end finished, hook lost"],
  ["playing", "game over", "over", "end finished, conclude"],
  ["playing", "taken over", "playing, ended", "end surrendered, open demo, notice"],
  ["playing", "unload", "loading", "end finished, clear"],
  ["playing", "shelve", "loading", "end shelved, clear"],
  ["playing", "fault", "failed", "end shelved, clear, report"],
  ["playing", "worker dies", "loading", "end shelved, clear, report, reload"],
  ["playing, ended", "game over", "over", "conclude"],
  ["playing, ended", "halt", "paused, ended", "hook pause, hold"],
  ["playing, ended", "autosave due", SAME, ""],
  ["playing, ended", "unload", "loading", "clear"],
  ["paused", "start", "playing", "keep, hook pause, hold"],
  ["paused", "fire", "playing", "keep, hook pause, hold"],
  ["paused", "tap", "playing", "keep, hook pause, hold"],
  ["paused", "resume", "playing", "keep, hook pause, hold"],
  ["paused", "halt", SAME, ""],
  ["paused", "saved", "paused, ended", "end saved, open demo"],
  ["paused", "demo opens", "demo", "end finished, show"],
  ["paused", "game opens", "playing", "end finished, show, keep, hook start, hook level"],
  ["paused", "replay opens", "replay", "end shelved, show"],
  ["paused, ended", "demo opens", "demo", "show"],
  ["over", "fire at once", "over, fired at", ""],
  ["over", "start at once", SAME, "open player"],
  ["over", "fire", SAME, "open player"],
  ["over", "halt", SAME, ""],
  ["over", "replay opens", "replay", "show"],
  ["replay", "fire", "replay, paused", "hold"],
  ["replay", "halt", "replay, paused", "hold"],
  ["replay", "game over", SAME, ""],
  ["replay", "stored game opens", "paused", "show, hook start, hook level"],
  ["replay, paused", "start", "replay", "hold"],
  ["replay, paused", "halt", SAME, ""],
];

/** A game opens only after it has been asked for. */
function step(state, event) {
  const asked = event.type === "opened" && { coming: { opening: event.opening, serve: false } };
  return next(Object.freeze({ ...state, ...asked }), event);
}

const nameOf = ({ type, name, ending, opening }) =>
  [type, name ?? ending ?? opening?.role].join(" ").trim();

test.each(TABLE)("%s, on %s", (from, on, to, effects) => {
  const [{ coming: _, ...state }, ...done] = step(STATES[from], EVENTS[on]);
  const error = EVENTS[on].error && to === "failed" && { error: EVENTS[on].error };
  expect(state).toEqual({ ...STATES[to ?? from], ...error });
  expect(done.map(nameOf).join(", ")).toBe(effects);
});

test("whatever takes a player's game away ends it exactly once, and nothing else ends one", () => {
  const isOpen = ({ ended }) => ended === false;
  for (const [from, state] of Object.entries(STATES)) {
    for (const [on, event] of Object.entries(EVENTS)) {
      const [after, ...effects] = step(state, event);
      const isGone = isOpen(state) && (!isOpen(after) || event.type === "opened");
      const ends = effects.filter(({ type }) => type === "end");
      expect(ends.length, `${from}, on ${on}`).toBe(Number(isGone));
    }
  }
});

test("a later request takes an earlier one's place", () => {
  const [first] = next(STATES.demo, { type: "ask", opening: REPLAY });
  const [second] = next(first, { type: "ask", opening: DEMO });
  expect(next(second, opened(REPLAY))).toEqual([second]);
  expect(next(second, { type: "refused", opening: REPLAY })).toEqual([second]);
  expect(next(second, { type: "refused", opening: DEMO })).toEqual([STATES.demo]);
});

test("Fire while a game opens serves it, and starts no second game", () => {
  const [asked] = next(STATES.demo, EVENTS.start);
  const [fired, ...effects] = next(asked, EVENTS.fire);
  expect(effects).toEqual([]);
  expect(next(fired, opened(asked.coming.opening))).toContainEqual({ type: "serve" });
});

test.each(["tap", "fire"])("the result stays for as long as the player goes on with %s", (key) => {
  let state = STATES.over;
  for (let now = 1300; now < 20_000; now += 800) [state] = next(state, press(key, now));
  expect([state.name, state.coming]).toEqual(["over", undefined]);
  expect(next(state, press(key, 21_000))[1]).toMatchObject({ type: "open" });
});

test.each(["focusLost", "padUnplugged", "mouseFreed"])(
  "on %s a game pauses, even one that is still opening, and a replay goes on",
  (reason) => {
    const halt = { type: "halt", reason };
    expect(next(STATES.playing, halt)[0]).toEqual(STATES.paused);
    expect(next(STATES.replay, halt)).toEqual([STATES.replay]);
    const [asked] = next(STATES.demo, EVENTS.start);
    const [halted] = next(asked, halt);
    expect(next(halted, opened(asked.coming.opening))[0]).toEqual(STATES.paused);
  },
);
