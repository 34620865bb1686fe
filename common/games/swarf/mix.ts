// The waves of a mixed game, such as the daily challenge. Replays depend on how they are dealt.

import { Entry, Motion, Piece } from "../../../assembly/games/swarf/contract.ts";
import { LETTERS, WAVES, type Wave } from "./waves.ts";

const ENTRIES = [Entry.rain, Entry.sweep, Entry.loop, Entry.zip, Entry.spiral, Entry.cross];
/** These stand in every picture as they are. */
const PLAIN = [Piece.wingNut, Piece.hexNut, Piece.bolt].map((piece) => LETTERS[piece]).join("");
const SPECIALS = Array.from({ length: Piece.cog - Piece.washer }, (_, at) => Piece.washer + at);

/**
 * Machines keep their places, in a new order. Each other wave gets a picture, an entry and a piece.
 * All attack as often as the usual wave of their place does, so every day begins gently.
 */
export function mixWaves(seed: number): Wave[] {
  const shuffled = shuffler(seed);
  const isMachine = ({ motion }: Wave): boolean => motion === Motion.machine;
  const machines = shuffled(WAVES.filter(isMachine));
  const formations = shuffled(WAVES.filter((wave) => !isMachine(wave)));
  const entries = shuffled([...ENTRIES, ...ENTRIES]);
  const pieces = [...shuffled(SPECIALS), ...shuffled(SPECIALS)];
  return WAVES.map((usual) => {
    const { squad, flightWait, shotWait } = usual;
    const temper = { squad, flightWait, shotWait };
    if (isMachine(usual)) return { ...(machines.pop() as Wave), ...temper };
    const wave = formations.pop() as Wave;
    const piece = pieces.pop() as Piece;
    const dealt = (letter: string): string => (PLAIN.includes(letter) ? letter : LETTERS[piece]);
    const rows = wave.rows.map((row) => row.replace(/\w/g, dealt));
    const teaches = rows.join("").includes(LETTERS[piece]) ? piece : undefined;
    return { ...wave, ...temper, rows, entry: entries.pop(), teaches };
  });
}

/** Fisher and Yates's shuffle. Each draw is a counter with its bits mixed, so near seeds deal unalike. */
function shuffler(seed: number): <Item>(items: readonly Item[]) => Item[] {
  let counter = seed;
  const next = (): number => {
    counter = (counter + 0x9e3779b9) | 0;
    const bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
  return (items) => {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = Math.floor(next() * (last + 1));
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  };
}

export const wavesOf = (mixed: boolean | undefined, seed: number): readonly Wave[] =>
  mixed ? mixWaves(seed) : WAVES;
