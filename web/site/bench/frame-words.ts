// What the page says of a test of the frame rate.

import type { Frames } from "../../../bench/scenes/result/file.ts";
import { MOST_DROPPED } from "../../../bench/scenes/timing/frames.ts";
import { language } from "../../page/visitor.ts";
import { countText } from "./series.ts";
import { say } from "./strings.ts";

/** A browser that gives an idle page fewer frames a second than this is holding them back. */
const FULL_RATE_HZ = 55;
const PERCENT = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

export function verdictOnFrames({ games, ballsDrawn, screenHz }: Frames): string {
  const holds = games.every(({ dropped }) => dropped <= MOST_DROPPED);
  const cause =
    screenHz < FULL_RATE_HZ
      ? say("slowScreen", { hertz: screenHz })
      : say("ballsDrawn", { balls: countText(ballsDrawn) });
  return `${say(holds ? "holdsFrames" : "dropsFrames")} ${cause}`;
}

export function linesOnFrames(frames: Frames): string[] {
  const games = frames.games.map(({ name, dropped }) => {
    return `${name.replace(/^./, (first) => first.toUpperCase())} ${PERCENT.format(dropped / 100)}`;
  });
  return [verdictOnFrames(frames), say("framesDropped", { games: games.join(" · ") })];
}
