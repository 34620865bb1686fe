// What the charts share: a result's letter, colour and name.

import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import type { Result, SceneResult } from "../../../bench/scenes/result/file.ts";
import { formatRate, formatTime } from "../../../bench/scenes/result/words.ts";
import { h } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import type { Entry } from "./entries.ts";
import { say } from "./strings.ts";

export interface Series extends Entry {
  letter: string;
  colour: string;
  name: string;
}

const COLOURS = [
  ...["#4fe3ff", "#ffb23e", "#8dffa6", "#f08cff", "#ff7a66", "#cfe0ff"],
  ...["#c8f55a", "#6fb4ff", "#ffe97a", "#b9a0ff", "#ff9ec4", "#5fd0b5"],
];

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function seriesOf(entry: Entry, place: number): Series {
  const { origin, file, result } = entry;
  const name = origin === "device" ? say("thisDevice") : (file ?? result.machine.engine);
  const letter = LETTERS[place % LETTERS.length] + (Math.floor(place / LETTERS.length) || "");
  return { ...entry, letter, colour: COLOURS[place % COLOURS.length], name };
}

/** A letter as well as a colour, for those who cannot tell the colours apart. */
export function badge({ letter, colour }: Series): HTMLElement {
  const made = h("span", { class: "bench-badge" }, letter);
  made.style.background = colour;
  return made;
}

/** Whether it did other work than today's scene of that name. */
export const hasChanged = ({ name, pinned }: SceneResult): boolean =>
  !pinned || pinned !== PINNED_HASHES[name];

/** The scenes in which it computed something else than its release expected. */
export const wrongScenes = ({ scenes }: Result): string[] =>
  scenes.filter(({ hash, pinned }) => hash !== pinned).map(({ name }) => name);

const UNITS = ["ball-ticks", "sweeps", "steps", "ticks", "craters"] as const;

/** Nothing, for a unit that has no words in the page's languages. */
export const knownUnit = (unit: string) => UNITS.find((known) => known === unit);

const unbroken = (text: string): string => text.replace(" ", "\u00a0");

export const rateText = (rate: number): string => unbroken(formatRate(rate, language));
export const timeText = (ms: number): string => unbroken(formatTime(ms, language));
export const countText = (count: number): string => count.toLocaleString(language);
