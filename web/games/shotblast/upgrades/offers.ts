// The three upgrades on offer between rounds.

import { TUBE_WIDTH } from "../../../../assembly/core/contract.ts";
import {
  MOST_GRADES,
  OFFERS,
  ShotblastGauge,
} from "../../../../assembly/games/shotblast/contract.ts";
import { path } from "../../../../common/drawing/paths.ts";
import type { Hand } from "../../../input/key-names.ts";
import type { Words } from "../../../kit/words.ts";
import type { Upcoming } from "../../../tube/bakery.ts";
import { type Shape, scaled, tinted } from "../../../tube/shape.ts";
import { wrap, write } from "../../../tube/text.ts";
import type { Tube } from "../../../tube/tube.ts";
import { CARD_Y, polygon } from "../shapes.ts";
import { UPGRADES } from "./signs.ts";
import { type Key, WORDS } from "./words.ts";

const MIDDLE = TUBE_WIDTH / 2;
const CARD: Shape = {
  segments: path(-62, -72, 62, -72, 72, -62, 72, 62, 62, 72, -62, 72, -72, 62, -72, -62, -62, -72),
  opaque: true,
};
const [OWNED_COLUMNS, OWNED_WIDTH, OWNED_HEIGHT] = [3, 156, 33];
const OWNED_Y = 220;
const BADGE: Shape = { segments: polygon(15, 24), weight: 0.6, opaque: true };
const PIP: Shape = { segments: polygon(2.5, 8), weight: 2 };
const POINTER: Shape = { segments: path(-9, 0, 0, 9, 9, 0), weight: 1.4, colour: "yellow" };
/** The most letters in a line of the description. */
const LINE_LETTERS = 32;
/** The seconds that are left to choose are shown from this many. */
const HURRY_SECONDS = 9;

export function stampOffers(tube: Tube, gauges: Float32Array, gameWords: Words, hand: Hand): void {
  const words = gameWords.from(WORDS);
  const chosen = gauges[ShotblastGauge.chosen];
  const seconds = gauges[ShotblastGauge.patience];
  const title = words("chooseUpgrade") + (seconds <= HURRY_SECONDS ? ` · ${seconds}` : "");
  write(tube, title, MIDDLE, 258, { size: 18, shaded: true });
  for (let offer = 0; offer < OFFERS; offer++) {
    const upgrade = gauges[ShotblastGauge.offers + offer];
    const x = ((offer + 0.5) * TUBE_WIDTH) / OFFERS;
    stampCard(tube, x, upgrade, gauges[ShotblastGauge.grades + upgrade], offer === chosen, words);
  }
  stampOwned(tube, gauges, gameWords, OWNED_Y);
  const { about } = UPGRADES[gauges[ShotblastGauge.offers + chosen]];
  wrap(words(about), LINE_LETTERS).forEach((line, at) => {
    write(tube, line, MIDDLE, 472 + 22 * at, { size: 13, colour: "yellow" });
  });
  write(tube, words(hand === "touch" ? "chooseTouch" : "chooseKeys"), MIDDLE, 583, { size: 11 });
}

/** Each upgrade on offer in turn: chosen, not chosen, and owned. */
export function upcomingOffers(words: Words, hand: Hand): Upcoming[] {
  return UPGRADES.map((_, upgrade) => {
    const gauges = new Float32Array(ShotblastGauge.grades + UPGRADES.length);
    gauges.fill(upgrade, ShotblastGauge.offers, ShotblastGauge.offers + OFFERS);
    gauges[ShotblastGauge.grades + upgrade] = 1;
    gauges[ShotblastGauge.patience] = upgrade === 0 ? HURRY_SECONDS + 1 : HURRY_SECONDS;
    return (tube) => {
      stampOffers(tube, gauges, words, hand);
      stampOwned(
        tube,
        gauges.map((value) => 2 * value),
        words,
        OWNED_Y,
      );
    };
  });
}

/** What the player has so far, by name, in rows of three that end at `lastY`. */
export function stampOwned(
  tube: Tube,
  gauges: Float32Array,
  gameWords: Words,
  lastY: number,
): void {
  const words = gameWords.from(WORDS);
  const gradeOf = (upgrade: number): number => gauges[ShotblastGauge.grades + upgrade];
  const owned = [...UPGRADES.keys()].filter(gradeOf);
  const lastRow = Math.floor((owned.length - 1) / OWNED_COLUMNS);
  owned.forEach((upgrade, at) => {
    const { name, sign } = UPGRADES[upgrade];
    const row = Math.floor(at / OWNED_COLUMNS);
    const inRow = Math.min(owned.length - row * OWNED_COLUMNS, OWNED_COLUMNS);
    const x = MIDDLE + OWNED_WIDTH * ((at % OWNED_COLUMNS) - inRow / 2) + 18;
    const y = lastY - (lastRow - row) * OWNED_HEIGHT;
    const text = words(name) + (gradeOf(upgrade) > 1 ? ` ×${gradeOf(upgrade)}` : "");
    write(tube, text, x + 21, y, { size: 11, anchor: 0, room: OWNED_WIDTH - 44, shaded: true });
    tube.stamp(BADGE, x, y);
    tube.stamp(sign, x, y);
  });
}

function stampCard(
  tube: Tube,
  x: number,
  upgrade: number,
  grade: number,
  isChosen: boolean,
  words: Words<Key>,
): void {
  const { name, sign } = UPGRADES[upgrade];
  const colour = isChosen ? "yellow" : undefined;
  tube.stamp(tinted(CARD, colour), x, CARD_Y, 1, isChosen ? "bright" : "lit");
  tube.stamp(scaled(sign, 3), x, CARD_Y - 24, 1, isChosen ? "bright" : "lit");
  write(tube, words(name), x, CARD_Y + 30, { size: 12, room: 130, colour });
  for (let pip = 0; pip < MOST_GRADES; pip++) {
    const lit = tinted(PIP, pip === grade ? colour : undefined);
    tube.stamp(lit, x + 16 * (pip - 1), CARD_Y + 54, pip <= grade ? 1 : 0.2);
  }
  if (isChosen) tube.stamp(POINTER, x, CARD_Y + 76);
}
