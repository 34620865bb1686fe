// What a game gives the UI thread: how its things look and sound. Its rules are in the core.

import type { GameEvent, GameName, Outline } from "../../worker/common.ts";
import type { Scheme } from "../input/controls.ts";
import type { Voice } from "../sound/voice.ts";
import type { StringKey, Words } from "../strings/words.ts";
import type { Banner } from "../tube/banner.ts";
import type { Painter, Screen } from "../tube/screen.ts";

export interface GameView<Name extends GameName = GameName> {
  /** What the case calls the game, its levels and its keys. */
  words: { name: StringKey; level: StringKey; help: StringKey };
  /** The mark printed for each life: an SVG path in a box 12 wide and 12 high. */
  lifeMark: string;
  scheme: Scheme;
  /** Called for each game played, and for each demo. */
  show(outlines: Outline[], venue: Venue): Show<Name>;
}

export interface Show<Name extends GameName = GameName> extends Painter {
  react(event: GameEvent<Name>): void;
}

/** Where a game is shown. In a demo, only the screen takes any notice. */
export interface Venue {
  screen: Screen;
  words: Words;
  play(voice: Voice): void;
  announce(banner: Banner): void;
  /** Puts words on the status line until the phase changes. */
  say(text: string): void;
}
