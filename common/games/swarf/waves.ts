// The waves of the arcade rules. Replays depend on them.

import {
  Entry,
  Motion,
  Piece,
  WAVE_COLUMNS,
  WAVE_ROWS,
} from "../../../assembly/games/swarf/contract.ts";

export interface Wave {
  name: string;
  motion: Motion;
  /** A machine has none. */
  entry?: Entry;
  /** The one piece that no earlier wave has. */
  teaches?: Piece;
  /** A bit for each girder that stands, from the left. */
  girders: number;
  /** How many fly out together. */
  squad: number;
  /** The mean ticks between flights, and between shots, as they would be on wave 1. */
  flightWait: number;
  shotWait: number;
  /** Its picture, which is centred. The letters are in `LETTERS`, and `#` is a machine's plating. */
  rows: string[];
}

export const PLATING = "#";

/** The letter of each piece, in the order of `Piece`. Capitals are the parts of machines. */
export const LETTERS = "whbolszrcxuGNSHP";

/** Parts a picture at its line breaks and indents. A full stop is an empty cell. */
const picture = ([text]: TemplateStringsArray): string[] => text.trim().split(/\s+/);

/** A wave's picture in the middle of the whole grid. */
export function centred({ rows }: Wave): string[] {
  const top = (WAVE_ROWS - rows.length) >> 1;
  return Array.from({ length: WAVE_ROWS }, (_, at) => {
    const row = rows[at - top] ?? "";
    return row.padStart((WAVE_COLUMNS + row.length) / 2, ".").padEnd(WAVE_COLUMNS, ".");
  });
}

export const WAVES: readonly Wave[] = [
  {
    name: "Stock",
    motion: Motion.march,
    entry: Entry.rain,
    girders: 0b1001,
    squad: 1,
    flightWait: 300,
    shotWait: 110,
    rows: picture`
      hhhhhhhhh
      bbbbbbbbb
      bbbbbbbbb`,
  },
  {
    name: "Swallows",
    motion: Motion.sway,
    entry: Entry.sweep,
    teaches: Piece.wingNut,
    girders: 0b1001,
    squad: 1,
    flightWait: 300,
    shotWait: 190,
    rows: picture`
      w.........w
      ww.......ww
      .hww...wwh.
      ..hhwwwhh..
      ...bhhhb...
      ....bbb....`,
  },
  {
    name: "Ripple",
    motion: Motion.ripple,
    entry: Entry.loop,
    teaches: Piece.washer,
    girders: 0b0110,
    squad: 1,
    flightWait: 380,
    shotWait: 170,
    rows: picture`
      o.o.o.o.o
      hhhwhwhhh
      bbbbbbbbb`,
  },
  {
    name: "Strongbox",
    motion: Motion.shear,
    entry: Entry.zip,
    teaches: Piece.lockNut,
    girders: 0b1001,
    squad: 1,
    flightWait: 500,
    shotWait: 170,
    rows: picture`
      w.w.w.w
      hlhlhlh
      bbobobb
      bhlblhb`,
  },
  {
    name: "Grinder",
    motion: Motion.machine,
    teaches: Piece.cog,
    girders: 0b1001,
    squad: 1,
    flightWait: 360,
    shotWait: 190,
    rows: picture`
      ...##.....##...
      ...#########...
      S#############S
      ...####G####...
      ...#########...
      ..###########..
      .#############.
      .##.#######.##.
      .N...#.#.#...N.`,
  },
  {
    name: "Fangs",
    motion: Motion.swing,
    entry: Entry.cross,
    teaches: Piece.screw,
    girders: 0b1111,
    squad: 1,
    flightWait: 170,
    shotWait: 90,
    rows: picture`
      hhhhhhhhh
      bwbbwbbwb
      sss...sss
      .ss...ss.
      .s.....s.`,
  },
  {
    name: "Mainspring",
    motion: Motion.wheel,
    entry: Entry.spiral,
    teaches: Piece.spring,
    girders: 0b1001,
    squad: 1,
    flightWait: 240,
    shotWait: 90,
    rows: picture`
      ..zhz..
      .b...b.
      z.whw.z
      h.hoh.h
      z.whw.z
      .b...b.
      ..zhz..`,
  },
  {
    name: "Conveyor",
    motion: Motion.belt,
    entry: Entry.zip,
    teaches: Piece.rivet,
    girders: 0b0110,
    squad: 1,
    flightWait: 220,
    shotWait: 90,
    rows: picture`
      w..w..o..w..o..
      rh.hr.rh.hr.rh.
      .bb.bb.bb.bb.bb
      r..r..r..r..r..`,
  },
  {
    name: "Gearbox",
    motion: Motion.gears,
    entry: Entry.cross,
    teaches: Piece.capNut,
    girders: 0b1111,
    squad: 2,
    flightWait: 240,
    shotWait: 85,
    rows: picture`
      .wcw...wcw.
      h...h.h...h
      c.z.c.c.z.c
      h...h.h...h
      .wcw...wcw.`,
  },
  {
    name: "Press",
    motion: Motion.machine,
    teaches: Piece.hammer,
    girders: 0b0110,
    squad: 1,
    flightWait: 230,
    shotWait: 170,
    rows: picture`
      ##....###....##
      ##....###....##
      ###############
      ###G#######G###
      ###############
      ###############
      .#############.
      .#...#.#.#...#.
      .H...N...N...H.`,
  },
  {
    name: "Orrery",
    motion: Motion.whirl,
    entry: Entry.spiral,
    teaches: Piece.starWasher,
    girders: 0b1111,
    squad: 1,
    flightWait: 190,
    shotWait: 100,
    rows: picture`
      ...oho...
      .w.....w.
      ...lxl...
      h.b...b.h
      x.x.z.x.x
      h.b...b.h
      ...lxl...
      .w.....w.
      ...oho...`,
  },
  {
    name: "Chain",
    motion: Motion.eight,
    entry: Entry.loop,
    teaches: Piece.coupling,
    girders: 0b1001,
    squad: 1,
    flightWait: 190,
    shotWait: 70,
    rows: picture`
      .uhb...uhb.
      h...u.h...b
      u....h....u
      b...u.h...b
      .uhb...uhb.`,
  },
  {
    name: "Hornets",
    motion: Motion.sway,
    entry: Entry.rain,
    girders: 0b0000,
    squad: 3,
    flightWait: 260,
    shotWait: 90,
    rows: picture`
      w..w.w.w..w
      ww.wwoww.ww
      .s..zoz..s.
      ..hh.x.hh..
      ....ooo....`,
  },
  {
    name: "Scrapheap",
    motion: Motion.march,
    entry: Entry.sweep,
    girders: 0b1111,
    squad: 2,
    flightWait: 210,
    shotWait: 60,
    rows: picture`
      ....x....
      ...wuw...
      ..zoroz..
      .slchcls.
      rhwbubwhr
      bbbbbbbbb`,
  },
  {
    name: "Mill",
    motion: Motion.machine,
    teaches: Piece.hopper,
    girders: 0b1001,
    squad: 1,
    flightWait: 230,
    shotWait: 150,
    rows: picture`
      .S...#####...S.
      .#...##G##...#.
      .#...#####...#.
      ###############
      ##G#########G##
      ###############
      ######...######
      #.###..P..###.#
      H...N.....N...H`,
  },
];
