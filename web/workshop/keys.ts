// A code's own character places it, and other letters are commands. A kind may add its own.

import { letterOf } from "../input/layout.ts";
import { store } from "../page/visitor.ts";
import { glide } from "../sound/notes.ts";
import { Speaker } from "../sound/speaker.ts";
import { synthesise } from "../sound/voice.ts";
import { readSettings } from "../storage/settings.ts";
import type { Desk } from "./desk.ts";
import type { Grid } from "./grid.ts";
import type { Kind } from "./kind.ts";
import type { Pen } from "./pen.ts";
import { ZOOM_STEP } from "./toolbar.ts";

export type Commands = Record<
  "tryLevel" | "check" | "open" | "save" | "keys" | "clear" | "quit",
  () => void
>;
type Bindings = Record<string, (() => void) | undefined>;

const BEEP = glide("square", 880, 880, 0.12);
/** A control that has the focus has its own use for these. */
const CONTROL_KEYS = /^( |Enter|Arrow.*|Home|End|Page.*)$/;

export function listenToKeys(desk: Desk, pen: Pen, grid: Grid, commands: Commands): void {
  const { kind } = desk;
  const { occupied } = kind.keys;
  const speaker = new Speaker();
  const plain = { ...drawingKeys(desk, pen, grid), ...commandKeys(desk, pen, commands) };

  const type = (code: string): void => {
    const { x, y } = pen.cursor;
    pen.take({ code });
    if (pen.isDown) return;
    if (!occupied || pen.selection || desk.level.rows[y][x] === kind.empty) {
      pen.stamp(code);
    } else {
      if (speaker.output) synthesise(BEEP, speaker.output);
      desk.say(occupied);
    }
  };

  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const key = letterOf(event);
    const target = event.target as HTMLElement;
    const isText = target.matches("input:not([type=radio], [type=checkbox], [type=range])");
    // Windows reports AltGr, which many layouts need for # and \, as Ctrl with Alt.
    if ((event.ctrlKey && !event.altKey) || event.metaKey) {
      const redo = (): void => desk.redo();
      const history = { z: event.shiftKey ? redo : () => desk.undo(), y: redo };
      return ({ s: commands.save, o: commands.open, ...(!isText && history) } as Bindings)[key];
    }
    if (isText) return key === "enter" || key === "escape" ? () => grid.element.focus() : undefined;
    const isOnGrid = target === grid.element || target === document.body;
    if (target.matches("select") || (!isOnGrid && CONTROL_KEYS.test(event.key))) return undefined;
    const code = codeOf(kind, event);
    if (code) return () => type(code);
    if (event.altKey && !event.ctrlKey && !"[]".includes(key)) return undefined;
    if (!event.shiftKey || !key.startsWith("arrow") || pen.isDown) return plain[key];
    return () => {
      plain[key]?.();
      pen.stamp(pen.code);
    };
  };

  // A key that is still held from a trial or a sheet goes on repeating, and was not meant for the grid.
  const pressedHere = new Set<string>();
  const notePress = ({ code, repeat }: KeyboardEvent): void => {
    if (isCovered()) pressedHere.clear();
    else if (!repeat) pressedHere.add(code);
  };
  document.addEventListener("keydown", notePress, { capture: true });

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isCovered()) return;
    if (event.repeat && !pressedHere.has(event.code)) return event.preventDefault();
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    speaker.tune(occupied !== undefined && readSettings(store).sound !== false);
    speaker.touch();
    action();
  });
}

function isCovered(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** A French keyboard has its digits under Shift, so their keys count unshifted too. */
function codeOf(kind: Kind, { key, code, shiftKey }: KeyboardEvent): string | undefined {
  const isCode = (text: string): boolean =>
    text.length === 1 && text !== kind.empty && kind.codes.includes(text);
  if (isCode(key)) return key;
  const digit = code.replace("Digit", "");
  return !shiftKey && !"[]".includes(key) && isCode(digit) ? digit : undefined;
}

function drawingKeys(desk: Desk, pen: Pen, grid: Grid): Bindings {
  const { codes, columns, empty } = desk.kind;
  const go = (x: number, y: number) => (): void => {
    pen.moveTo({ x: pen.cursor.x + x, y: pen.cursor.y + y });
    grid.revealCursor();
  };
  const nextCode = (by: number) => (): void =>
    pen.take({ code: codes[(codes.indexOf(pen.code) + by + codes.length) % codes.length] });
  const erase = (): void => pen.stamp(empty);
  return {
    ...{ arrowleft: go(-1, 0), arrowright: go(1, 0), arrowup: go(0, -1), arrowdown: go(0, 1) },
    ...{ home: go(-columns, 0), end: go(columns, 0), "[": nextCode(-1), "]": nextCode(1) },
    ...{ delete: erase, backspace: erase, " ": erase, escape: () => pen.cancel() },
    enter() {
      const wasDown = pen.isDown;
      if (!wasDown) pen.press();
      if (wasDown || pen.tool === "paint" || pen.tool === "fill") pen.lift();
    },
    p: () => pen.take({ tool: "paint" }),
    l: () => pen.take({ tool: "line" }),
    r: () => pen.take({ tool: "rectangle" }),
    f: () => pen.take({ tool: "fill" }),
    v: () => pen.take({ tool: "select" }),
    m: () => pen.take({ mirrored: !pen.mirrored }),
    "+": () => grid.zoomBy(ZOOM_STEP),
    "=": () => grid.zoomBy(ZOOM_STEP),
    "-": () => grid.zoomBy(1 / ZOOM_STEP),
  };
}

function commandKeys(desk: Desk, pen: Pen, commands: Commands): Bindings {
  const { tryLevel, check, open, save, keys, clear, quit } = commands;
  const actions = { erase: () => pen.stamp(desk.kind.empty), clear, open, save };
  const own = Object.entries(desk.kind.keys.bindings ?? {}).map(([key, name]) => [
    key,
    actions[name],
  ]);
  return {
    ...{ t: tryLevel, k: check, o: open, s: save, q: quit, h: keys, "?": keys },
    pageup: () => desk.turnTo(desk.draft.at - 1),
    pagedown: () => desk.turnTo(desk.draft.at + 1),
    ...Object.fromEntries(own),
  };
}
