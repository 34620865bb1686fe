// The look of a set's targets and fittings, as dots or as the numbers of a DATA line.

import { clamp } from "../../../../common/base/clamp.ts";
import {
  PATTERN_SIZE as SIDE,
  TARGET_COUNT,
} from "../../../../common/games/bouscule/board-rules.ts";
import { CODES, type Patterns } from "../../../../common/games/bouscule/patterns.ts";
import { letterOf } from "../../../input/layout.ts";
import { button, labelled, picture, row } from "../../../kit/controls.ts";
import { h, setText } from "../../../kit/dom.ts";
import { cssOf } from "../../../tube/hues.ts";
import type { Desk } from "../../../workshop/desk.ts";
import { openSheet, setEnabled } from "../../../workshop/parts.ts";
import { phrase } from "../../../workshop/phrases.ts";
import { OUR_FITTINGS } from "../fittings.ts";
import { OUR_PATTERNS, targetShape } from "../targets.ts";
import { ownWords } from "./phrases.ts";
import "./patterns-sheet.css";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};

const OURS = [...OUR_PATTERNS, ...OUR_FITTINGS];
const FITTING_NAMES = [
  "frameTopLeft",
  "frameTopRight",
  "frameBottomLeft",
  "frameBottomRight",
  "ballPattern",
  "racketPattern",
] as const;

function nameOf(index: number): string {
  const fitting = FITTING_NAMES[index - TARGET_COUNT];
  return fitting ? ownWords(fitting) : ownWords("target", { code: index + 1 });
}

function pictureOf(rows: number[], index: number): SVGElement {
  const shape = targetShape(rows, index);
  const drawn = picture(shape, 5.5, 8.5);
  drawn.style.stroke = cssOf(shape.colour ?? "white");
  return drawn;
}

export function openPatterns(desk: Desk, code: string): void {
  let chosen = Math.max(Number(code) - 1, 0);
  const patterns = (): Patterns => OURS.map((rows, at) => desk.draft.patterns?.[at] ?? rows);
  const change = (changes: Map<number, number[]>): void => {
    const all = patterns().map((rows, index) => changes.get(index) ?? rows);
    const hasOurFittings = String(all.slice(TARGET_COUNT)) === String(OUR_FITTINGS);
    dress(hasOurFittings ? all.slice(0, TARGET_COUNT) : all);
  };
  // The desk's history also has the strokes on the board, which this sheet must leave alone.
  let steps = { undo: 0, redo: 0 };
  const dress = (patterns: Patterns | undefined): void => {
    desk.change({ patterns });
    steps = { undo: steps.undo + 1, redo: 0 };
    show();
  };
  const travel = (way: "undo" | "redo"): void => {
    if (steps[way] === 0) return;
    steps[way]--;
    steps[way === "undo" ? "redo" : "undo"]++;
    desk[way]();
    show();
  };
  const undo = button(phrase("undo"), () => travel("undo"));

  const targets = OURS.map((_, index) => {
    const name = nameOf(index);
    const input = h("input", { type: "radio", name: "target", "aria-label": name });
    input.checked = index === chosen;
    input.onchange = () => {
      chosen = index;
      show();
    };
    const sample = h("span", { class: "sample" });
    return { sample, label: h("label", { title: name }, input, sample) };
  });
  const dots = dotGrid((y, bit) => {
    const rows = patterns()[chosen].map((byte, at) => (at === y ? byte ^ bit : byte));
    change(new Map([[chosen, rows]]));
  });
  const caption = h("p", { class: "chosen-pattern", "aria-hidden": "true" });
  const complaint = h("p", { class: "message", role: "alert" });
  const data = h("input", { type: "text", spellcheck: "false" });
  data.onchange = () => {
    const changes = parseData(data.value, chosen);
    if (changes) change(changes);
    else setText(complaint, ownWords("badData"));
  };

  function show(): void {
    for (const [index, { sample }] of targets.entries()) {
      sample.replaceChildren(pictureOf(patterns()[index], index));
    }
    setText(caption, `${nameOf(chosen)} · ${CODES[chosen]}`);
    dots.show(patterns()[chosen]);
    data.value = patterns()[chosen].join(",");
    setText(complaint, "");
    setEnabled(undo, steps.undo > 0);
  }
  show();
  const about = { class: "targets", role: "radiogroup", "aria-label": phrase("palette") };
  const sheet = openSheet(
    ownWords("patterns"),
    h("div", about, ...targets.map(({ label }) => label)),
    ...[caption, dots.element, labelled(ownWords("data"), data), complaint],
    row(
      button(phrase("clear"), () => change(new Map([[chosen, Array(SIDE).fill(0)]]))),
      button(ownWords("ourPatterns"), () => dress(undefined)),
      undo,
    ),
  );
  sheet.onkeydown = (event) => {
    const key = letterOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.target === data || !/^[zy]$/.test(key)) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
}

/** One stop for Tab, with the arrows inside it. */
function dotGrid(toggle: (y: number, bit: number) => void) {
  const placeOf = (at: number) => ({ y: Math.floor(at / SIDE), bit: 0x80 >> (at % SIDE) });
  const dots = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const { y, bit } = placeOf(at);
    const label = ownWords("dot", { row: y + 1, column: (at % SIDE) + 1 });
    const dot = button("", () => toggle(y, bit), {
      "aria-label": label,
      tabindex: at ? "-1" : "0",
    });
    dot.onfocus = () => {
      for (const other of dots) other.tabIndex = other === dot ? 0 : -1;
    };
    dot.onkeydown = (event) => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      dots[clamp(at + STEPS[event.key], 0, dots.length - 1)].focus();
    };
    return dot;
  });
  return {
    element: h("div", { class: "dots", role: "group", "aria-label": ownWords("dots") }, ...dots),
    show(rows: number[]): void {
      for (const [at, dot] of dots.entries()) {
        const { y, bit } = placeOf(at);
        dot.setAttribute("aria-pressed", String((rows[y] & bit) !== 0));
      }
    },
  };
}

/** Eight bytes are for the chosen pattern. In a listing, each eight follow their pattern's code. */
function parseData(line: string, chosen: number): Map<number, number[]> | undefined {
  const fields = line.replace(/^\s*\d*\s*DATA/i, "").match(/[^\s,;]+/g) ?? [];
  if (fields.length === 0 || !fields.every((it) => /^\d+$/.test(it) && +it < 256)) return undefined;
  const numbers = fields.map(Number);
  if (numbers.length === SIDE) return new Map([[chosen, numbers]]);
  const changes = new Map<number, number[]>();
  while (numbers.length > 0) {
    const [code, ...rows] = numbers.splice(0, SIDE + 1);
    if (rows.length < SIDE || !CODES.includes(code)) return undefined;
    changes.set(CODES.indexOf(code), rows);
  }
  return changes;
}
