import { expect, test } from "vitest";
import { view } from "../../../web/games/swarf/view.ts";
import { voiceOf } from "../../../web/games/swarf/voices.ts";
import { Phrasebook } from "../../../web/kit/words.ts";
import { synthesise } from "../../../web/sound/voice.ts";
import { Phosphor } from "../../../web/tube/phosphor.ts";
import { engine } from "../../support/play.js";

const outlines = engine.outlines("swarf");

function reactionTo(type, value = 0) {
  const seen = { effects: [], banners: [], lines: [] };
  const show = view.show(outlines, {
    config: { game: "swarf" },
    screen: { add: (effect) => seen.effects.push(effect), shake: () => {} },
    words: new Phrasebook().words(view.words),
    announce: ({ text }) => seen.banners.push(text),
    say: (text) => seen.lines.push(text),
  });
  show.react({ type, tick: 1, x: 200, y: 300, value });
  return seen;
}

function stampsOf(draw) {
  const stamps = [];
  const stamp = (shape, x, y, alpha, tone) => stamps.push({ shape, x, y, alpha, tone });
  draw({ width: 480, stamp });
  return stamps;
}

/** The notes that an event has the audio device play: each one's timbre, pitches and length. */
function soundOf(type) {
  const notes = [];
  const note = () => notes.at(-1);
  const ramp = (hear) => {
    const parameter = {
      setValueAtTime: set,
      linearRampToValueAtTime: set,
      exponentialRampToValueAtTime: set,
    };
    function set(value) {
      hear(value);
      return parameter;
    }
    return parameter;
  };
  const node = () => ({
    ...{ Q: {}, connect: (next) => next },
    frequency: ramp((pitch) => note().semitones.push(Math.round(12 * Math.log2(pitch)))),
    gain: ramp((gain) => Object.assign(note(), { audible: note().audible || gain >= 0.05 })),
    set type(timbre) {
      note().timbre = timbre;
    },
    start: (start) => Object.assign(note(), { start }),
    stop: (stop) => Object.assign(note(), { stop }),
  });
  const source = () => notes.push({ semitones: [] }) && node();
  const context = {
    ...{ currentTime: 0, sampleRate: 1, createBuffer: () => ({ getChannelData: () => [] }) },
    ...{ createOscillator: source, createBufferSource: source },
    ...{ createGain: node, createBiquadFilter: node },
  };
  synthesise(voiceOf({ type, value: 0 }) ?? [], { context });
  return notes.filter(({ audible }) => audible);
}

test("eight events are heard as eight different sounds", () => {
  const events = ["march", "shot", "knock", "dive", "tumble", "chip", "lost", "cleared"];
  const sounds = events.map(soundOf).filter((notes) => notes.length > 0);
  expect(new Set(sounds.map((notes) => JSON.stringify(notes))).size).toBe(8);
});

test("a diver's whistle falls by two octaves or more", () => {
  const [{ semitones }] = soundOf("dive");
  expect(semitones[0] - semitones[1]).toBeGreaterThanOrEqual(24);
});

test("a wave's number is written across the tube", () => {
  expect(reactionTo("level", 4).banners).toEqual(["Wave 4"]);
});

test.each(["intercept", "prize"])("the points of an %s are written where it was", (type) => {
  const [, points] = reactionTo(type, 150).effects;
  const [, ...digits] = stampsOf((tube) => points.draw(tube, 0.5, false));
  expect(digits).toHaveLength(3);
  for (const { x, y } of digits) expect(Math.hypot(x - 200, y - 300)).toBeLessThan(25);
});

test("a lost driver breaks into its own lines, which fly apart and fade", () => {
  const [wreck] = reactionTo("rammed").effects;
  const [early, late] = [0.01, 0.9].map((age) => stampsOf((tube) => wreck.draw(tube, age, false)));
  const spread = (stamps) => Math.max(...stamps.map(({ x, y }) => Math.hypot(x - 200, y - 300)));
  expect(early).toHaveLength(outlines.find(({ name }) => name === "driver").segments.length / 4);
  expect(spread(late)).toBeGreaterThan(2 * spread(early));
  expect(late[0].alpha).toBeLessThan(0.2);
});

test.each(["knock", "hit", "prize"])("under reduced motion nothing of a %s is eased", (type) => {
  const { effects } = reactionTo(type, 50);
  const at = (age, still) => effects.map((it) => stampsOf((tube) => it.draw(tube, age, still)));
  expect(at(0.05, true)).toEqual(at(0.9, true));
  expect(at(0.05, false)).not.toEqual(at(0.9, false));
});

test.each([
  [true, 4],
  [false, 0],
])("with persistence %s, a climbing pin leaves %i ghosts, and none for long", (persists, count) => {
  const game = engine.start({ game: "swarf", seed: 1 });
  const phosphor = Object.assign(new Phosphor(), { persists });
  for (let tick = 0; tick < 6; tick++) {
    phosphor.take(game.advance([{ fire: true }]).frame, (index) => outlines[index], tick * 16);
  }
  const ghostsAt = (now) =>
    stampsOf((tube) => phosphor.draw(tube, now)).filter(({ tone }) => tone === "ghost");
  expect(ghostsAt(90)).toHaveLength(count);
  expect([ghostsAt(400), phosphor.settled]).toEqual([[], true]);
});
