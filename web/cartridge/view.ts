// Describes a cartridge to the case, in the terms in which our own games describe themselves.

import { TUBE_WIDTH } from "../../assembly/core/contract.ts";
import type { CartridgeControls, CartridgeInfo } from "../../common/cartridge/types.ts";
import type { Text } from "../../common/drawing/recording.ts";
import { setupRulesOf } from "../../common/engine/cartridge-setup.ts";
import type { Scheme } from "../input/controls.ts";
import { COMMON_KEYS, type KeyMap } from "../input/keyboard.ts";
import type { Table } from "../kit/languages.ts";
import type { Words } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import { reachOf } from "../tube/shape.ts";
import { ShapeCache } from "./shapes.ts";
import { CartridgeShow } from "./show.ts";
import { WORDS } from "./words.ts";

/** A diamond. */
const LIFE_MARK = "M6 1l5 5-5 5-5-5z";

const UP_DOWN_KEYS: KeyMap = {
  up: ["ArrowUp", "KeyW", "PadUp"],
  down: ["ArrowDown", "KeyS", "PadDown"],
};

const POINTER_HINTS = { tap: "pointerTap", hold: "pointerHold", release: "pointerRelease" };

/** A cartridge's keys are kept apart from ours, so that neither hides the other. */
const own = (key: string): string => `own:${key}`;

export function viewOf(cartridge: CartridgeInfo): GameView {
  const { name, controls = {}, legend = [], upcoming = [] } = cartridge;
  // Kept from game to game, so that what the demo has baked stays baked.
  const shapes = new ShapeCache();
  const samples = [...upcoming, ...legend.map(({ segments, colour }) => ({ segments, colour }))];
  const table = tableOf(cartridge);
  const ownOr = (key: string, ours: string): string => (own(key) in table.en ? own(key) : ours);
  const translate = (words: Words<string>, text: Text): string => {
    const [key, values] = typeof text === "object" ? text : [String(text)];
    return own(key) in table.en ? words(own(key), values) : key;
  };
  const touch = ownOr(
    "touch",
    controls.pointer === false ? "pointerSides" : POINTER_HINTS[controls.fire ?? "tap"],
  );
  const keys = ownOr("keys", "cartridgeHelp");
  const rules = ownOr("help", own("title"));
  return {
    // The page's types name only our games, and no shared code asks which game it has.
    name: name as GameView["name"],
    setupRules: setupRulesOf(cartridge),
    // A score under other rules is not one to beat.
    table: { rulesVersion: true } as object,
    words: table,
    captions: {
      name: own("title"),
      level: ownOr("level", "cartridgeLevel"),
      lives: ownOr("lives", "lives"),
      fire: ownOr("fire", "fire"),
      help: keys,
      blurb: ownOr("blurb", rules),
      keys: ownOr("keys", "cartridgeKeys"),
      touch,
    },
    lifeMark: LIFE_MARK,
    scheme: schemeOf(controls),
    sounds: async () => (await import("./voices.ts")).voicesOf(cartridge),
    waitsForServe: true,
    scores: { board: true },
    help: async () => ({
      help: { words: table, rules: () => rules, pointer: touch, credit: "cartridgeCredit" },
    }),
    legendReach: Math.max(8, ...legend.map(reachOf)),
    legend: (_config, _outlines, words) =>
      legend.map(({ text, ...shape }) => ({ shape, text: translate(words, text) })),
    show: (_outlines, context) =>
      new CartridgeShow(context, (text) => translate(context.words, text), shapes, samples),
  };
}

function tableOf({ title, help, words = {} }: CartridgeInfo): Table {
  const all = { ...words, en: { title, ...(help && { help }), ...words.en } };
  const { en, ...others } = Object.fromEntries(
    Object.entries(all).map(([language, sentences]) => [
      language,
      Object.fromEntries(Object.entries(sentences).map(([key, text]) => [own(key), text])),
    ]),
  );
  return { ...others, name: WORDS.name, en: { ...WORDS.en, ...en } };
}

function schemeOf({ pointer = true, fire = "tap", upDown, keys }: CartridgeControls): Scheme {
  const taken = Object.values(keys ?? {}).flat();
  const usual = Object.entries({ ...COMMON_KEYS, ...(upDown && UP_DOWN_KEYS) }).map(
    ([action, names]) => [action, names.filter((name) => !taken.includes(name))],
  );
  return {
    keys: { ...Object.fromEntries(usual), ...keys },
    field: [0, TUBE_WIDTH],
    reach: [0, 1],
    followsMouse: pointer,
    clickFires: true,
    holdsSides: !pointer,
    firesWhileTouched: fire === "hold",
    firesOnRelease: fire === "release",
    lifts: upDown,
  };
}
