import type { GameEvent } from "../../common/games/types.ts";
import { LOUDNESSES, type Loudness } from "./loudness.ts";
import type { Mixer, VoiceOf } from "./mixer.ts";

/** A browser that is going to start the sound has done so by then. */
const STARTING_MS = 700;

/** Fetches a game's sounds. Sound is off at first, so most visitors never need them. */
export type Sounds = () => Promise<{ voiceOf: VoiceOf }>;

/** Sounds a game's events while its switch is on. It opens no audio until a press asks for it. */
export class Speaker {
  #on = false;
  #loudness: Loudness = "medium";
  #output: GainNode | undefined;
  #sounds: Sounds | undefined;
  #mixer: Mixer | undefined;

  /** A context says that it runs for a moment after it was told to stop. */
  #resting = false;
  #held = false;
  #waiting: ReturnType<typeof setTimeout> | undefined;
  /** Called when `isHeldBack` changes. */
  onChange = (): void => {};

  /** The switch is on, but the browser wants a click or a key first. A pad's press may not count. */
  get isHeldBack(): boolean {
    return this.#held;
  }

  get on(): boolean {
    return this.#on;
  }

  set loudness(loudness: Loudness) {
    this.#loudness = loudness;
    if (this.#output) this.#output.gain.value = LOUDNESSES[loudness];
  }

  tune(on: boolean, sounds?: Sounds): void {
    if (sounds !== this.#sounds) this.#mixer = undefined;
    this.#on = on;
    this.#sounds = sounds;
    if (!on) this.close();
    if (!on || !sounds || this.#mixer) return;
    Promise.all([import("./mixer.ts"), sounds()]).then(
      ([{ Mixer }, { voiceOf }]) => {
        if (sounds === this.#sounds) this.#mixer = new Mixer(voiceOf);
      },
      // The game plays in silence, and the switch tries again.
      () => {},
    );
  }

  /** Call this in every press, and as play starts: browsers may stop audio at any time. */
  touch(byPad?: "byPad"): void {
    if (!this.#on || typeof AudioContext !== "function") return;
    if (this.output && !this.#resting) return;
    this.#resting = false;
    clearTimeout(this.#waiting);
    const check = (): void => this.#hold(!this.output);
    try {
      // Some browsers let a pad start sound, though they do not count it as a press.
      const wasPressed = byPad || navigator.userActivation?.hasBeenActive !== false;
      if (wasPressed) this.#output ??= openOutput(this.#loudness);
      this.#context?.resume().then(
        () => this.#hold(false),
        () => {},
      );
      this.#waiting = setTimeout(check, STARTING_MS);
    } catch {
      // With no sound device the game plays in silence.
    }
  }

  /** Where to play, if it can be heard now. A stopped context would play all its sounds at once. */
  get output(): AudioNode | undefined {
    return this.#context?.state === "running" ? this.#output : undefined;
  }

  sound(events: readonly GameEvent[]): void {
    const { output } = this;
    if (output) this.#mixer?.play(events, output);
  }

  /** Lets the sound device sleep until the next press. */
  rest(): void {
    clearTimeout(this.#waiting);
    this.#resting = true;
    this.#context?.suspend().catch(() => {});
  }

  close(): void {
    clearTimeout(this.#waiting);
    this.#held = false;
    this.#context?.close().catch(() => {});
    this.#output = undefined;
  }

  #hold(held: boolean): void {
    if (held === this.#held) return;
    this.#held = held;
    this.onChange();
  }

  get #context(): AudioContext | undefined {
    return this.#output?.context as AudioContext | undefined;
  }
}

function openOutput(loudness: Loudness): GainNode {
  const context = new AudioContext();
  const output = context.createGain();
  output.gain.value = LOUDNESSES[loudness];
  // Many voices at once would clip.
  output.connect(context.createDynamicsCompressor()).connect(context.destination);
  return output;
}
