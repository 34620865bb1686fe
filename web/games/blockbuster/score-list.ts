import type { ShownScores } from "../../play/view.ts";
import { type Entry, nameOf } from "../../storage/score-board.ts";
import { write } from "../../tube/text.ts";
import type { Tube } from "../../tube/tube.ts";

const TOP = 176;
const PITCH = 25;
const SIZE = 13;

/** The score board on the tube. A score that did not make it stands at the bottom. */
export class ScoreList {
  readonly #scores: ShownScores;
  #logged: Entry | undefined;
  #entries: Entry[] = [];

  constructor(scores: ShownScores) {
    this.#scores = scores;
  }

  draw(tube: Tube): void {
    const mine = this.#scores.entry;
    if (!mine) return;
    if (mine !== this.#logged) this.#entries = this.#scores.entries();
    this.#logged = mine;
    this.#entries.forEach((entry, place) => {
      drawEntry(tube, String(place + 1), entry, TOP + place * PITCH, entry.id === mine.id);
    });
    if (this.#entries.some(({ id }) => id === mine.id)) return;
    drawEntry(tube, "-", mine, TOP + (this.#entries.length + 0.5) * PITCH, true);
  }
}

/** The whole board appears at once, with names that may have any letters. */
export function upcomingScores(tube: Tube): void {
  write(tube, "ABCDEFGHIJKLMNOPQRSTUVWXYZ>(0)-", 0, 0, { size: SIZE });
}

function drawEntry(tube: Tube, rank: string, entry: Entry, y: number, mine: boolean): void {
  const style = { size: SIZE, alpha: mine ? 1 : 0.62 };
  if (mine) write(tube, ">", 34, y, style);
  write(tube, rank, 78, y, { ...style, anchor: 1 });
  write(tube, String(entry.score), 196, y, { ...style, anchor: 1, room: 106 });
  if (entry.balls > 0) write(tube, `(${entry.balls})`, 226, y, { ...style, room: 44 });
  write(tube, nameOf(entry).slice(-20), 256, y, { ...style, anchor: 0, room: 205 });
}
