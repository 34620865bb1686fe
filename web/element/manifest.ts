// The build writes this to custom-elements.json, from which editors complete the tag.

import type { CustomElementDeclaration, Package } from "custom-elements-manifest";
import { GAME_NAMES } from "../../common/games/list.ts";
import { FINISHES, type Tokens, VOLUMES } from "../kit/finishes.ts";
import { LANGUAGES } from "../kit/languages.ts";
import type { Hooks } from "../play/hooks.ts";
import type { Arcade } from "./arcade.ts";
import { type Attribute, DEFAULTS } from "./attributes.ts";

type Typed = [type: string, description: string];

const oneOf = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(" | ");

const ATTRIBUTES: Record<Attribute, Typed> = {
  game: [oneOf(GAME_NAMES), "Which game it plays."],
  seed: ["number", "From 0 to 4294967295. Without one, each game draws its own."],
  levels: ["string", "The address of a level, a zip of levels or a disc image."],
  config: ["string", "Fields of a setup, such as its levels and rules, as JSON."],
  challenge: ["string", "`daily`, or the code in a link that has a score to beat."],
  finish: [oneOf(FINISHES), "The colours of the case and the tube."],
  volume: [oneOf(VOLUMES), "`quiet` takes away the glow. It does not concern sound."],
  sound: ["boolean", "The sound switch. A player's stored choice replaces it."],
  label: ["string", "The case's name for screen readers."],
  bare: ["boolean", "Shows the tube without the case."],
  lang: [oneOf(Object.keys(LANGUAGES)), "By default, the language of the page or the browser."],
};

const EVENTS: Record<keyof Hooks, Typed> = {
  start: ["ArcadeStatus", "A game starts."],
  score: ["ArcadeStatus", "The score changes."],
  lost: ["ArcadeStatus", "A life is lost."],
  level: ["ArcadeStatus", "A level begins, the first included."],
  pause: ["ArcadeStatus", "The game pauses or resumes."],
  over: ["ArcadeStatus & { replay?: Uint8Array }", "The game ends."],
  watch: ["{ replay?: Uint8Array }", "The replay viewer opens or closes."],
  hints: ["string", "The line that says how to play changes."],
  error: ["ArcadeError", "Something fails."],
};

const METHODS: Record<Exclude<keyof Arcade, "ready">, string> = {
  status: "Returns the phase, tick, score, lives and level.",
  setup: "Returns the setup on show.",
  hooks: "Subscribes handlers, and returns the way to stop them.",
  update: "Changes the options that are given.",
  start: "Starts a game, unless one is under way.",
  pause: "Pauses a player's game.",
  resume: "Goes on with a paused game.",
  send: "Holds an input until the next call.",
  open: "Takes in files, as if they had been dropped on it.",
  watch: "Checks a replay and shows it.",
  destroy: "Removes it and releases everything.",
  focus: "Gives it the keyboard.",
};

const COLOURS: Record<keyof Tokens, string> = {
  body: "The case.",
  ink: "The print on the case and its keys.",
  key: "The keys.",
  accent: "The main keys.",
  "on-accent": "The print on the main keys.",
  lcd: "The score's display.",
  glass: "The tube.",
  light: "The tube's lines.",
};

const attributes = Object.entries(ATTRIBUTES).map(([name, [text, description]]) => ({
  name,
  description,
  type: { text },
  default: JSON.stringify(DEFAULTS[name as Attribute]),
}));

const ELEMENT: CustomElementDeclaration = {
  kind: "class",
  name: "PhosphorArcade",
  customElement: true,
  tagName: "phosphor-arcade",
  description: "An arcade game on a glowing vector tube.",
  superclass: { name: "HTMLElement", package: "global:" },
  attributes: attributes.map((attribute) => ({ ...attribute, fieldName: attribute.name })),
  members: [
    ...attributes.map((attribute) => ({ kind: "field" as const, ...attribute })),
    {
      kind: "field",
      name: "ready",
      readonly: true,
      type: { text: "Promise<void>" },
      description: "Resolves when the game is on the tube.",
    },
    ...Object.entries(METHODS).map(([name, description]) => ({
      kind: "method" as const,
      name,
      description,
    })),
  ],
  events: Object.entries(EVENTS).map(([name, [detail, description]]) => ({
    name: `arcade-${name}`,
    type: { text: `CustomEvent<${detail}>` },
    description,
  })),
  cssProperties: Object.entries(COLOURS).map(([token, description]) => ({
    name: `--phosphor-${token}`,
    syntax: "<color>",
    description,
  })),
};

export const MANIFEST: Package = {
  schemaVersion: "2.1.0",
  modules: [
    {
      kind: "javascript-module",
      path: "dist/index.js",
      declarations: [ELEMENT],
      exports: [
        {
          kind: "custom-element-definition",
          name: "phosphor-arcade",
          declaration: { name: ELEMENT.name },
        },
      ],
    },
  ],
};
