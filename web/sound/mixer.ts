// Decides which events are heard, and where. A busy game reports far more than an ear can follow.

import { TUBE_WIDTH } from "../../assembly/core/contract.ts";
import { clamp } from "../../common/base/clamp.ts";
import type { GameEvent } from "../../common/engine/types.ts";
import { ENDING } from "./notes.ts";
import { synthesise, type Voice } from "./voice.ts";

/** `together` is all that happened in the same frame, this event included. */
export type VoiceOf = (event: never, together: never) => Voice | undefined;

/** Like sounds that come closer together than this are heard as one. */
const MERGE_SECONDS = 0.075;
/** A sound that is all in one ear is tiring in headphones. */
const WIDEST_PAN = 0.7;

export class Mixer {
  readonly #voiceOf: VoiceOf;
  /** When each kind of sound last began. */
  readonly #began = new Map<string, number>();

  constructor(voiceOf: VoiceOf) {
    this.#voiceOf = voiceOf;
  }

  play(events: readonly GameEvent[], output: AudioNode): void {
    const { context } = output;
    for (const event of events) {
      const own = this.#voiceOf(event as never, events as never);
      const voice = own ?? (event.type === "over" ? ENDING : []);
      if (voice.length === 0 || this.#merges(event, voice, context.currentTime)) continue;
      const panner = context.createStereoPanner();
      panner.pan.value = panOf(event);
      panner.connect(output);
      synthesise(voice, panner);
    }
  }

  /** Sounds are alike if only their pitch and length differ, so a rare brick is heard in a crowd. */
  #merges({ type, text }: GameEvent, voice: Voice, now: number): boolean {
    const kind = [type, text, ...voice.map(({ wave }) => wave)].join();
    const since = now - (this.#began.get(kind) ?? -Infinity);
    // A new audio context starts its clock again.
    if (since >= 0 && since < MERGE_SECONDS) return true;
    this.#began.set(kind, now);
    return false;
  }
}

/** An event that has no place is at 0, 0. */
function panOf({ x, y }: GameEvent): number {
  return x === 0 && y === 0 ? 0 : WIDEST_PAN * clamp((2 * x) / TUBE_WIDTH - 1, -1, 1);
}
