import type { GameEvent } from "../../common/games/types.ts";
import type { synthesise, Voice } from "./voice.ts";

const LOUDNESS = 0.5;
/** A browser that is going to start the sound has done so by then. */
const STARTING_MS = 700;

/** Fetches a game's sounds. Sound is off at first, so most visitors never need them. */
export type Sounds = () => Promise<{ voiceOf(event: never): Voice | undefined }>;

/** Sounds a game's events while its switch is on. It opens no audio until a press asks for it. */
export class Speaker {
  #on = false;
  #output: AudioNode | undefined;
  #sounds: Sounds | undefined;
  #loaded: [{ synthesise: typeof synthesise }, Awaited<ReturnType<Sounds>>] | undefined;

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

  tune(on: boolean, sounds?: Sounds): void {
    if (sounds !== this.#sounds) this.#loaded = undefined;
    this.#on = on;
    this.#sounds = sounds;
    if (!on) this.close();
    if (!on || !sounds || this.#loaded) return;
    Promise.all([import("./voice.ts"), sounds()]).then(
      (loaded) => {
        if (sounds === this.#sounds) this.#loaded = loaded;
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
      if (wasPressed) this.#output ??= openOutput();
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

  sound(event: GameEvent): void {
    const { output } = this;
    if (!output || !this.#loaded) return;
    const [{ synthesise }, { voiceOf }] = this.#loaded;
    const voice = voiceOf(event as never);
    if (voice) synthesise(voice, output);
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

function openOutput(): AudioNode {
  const context = new AudioContext();
  const output = context.createGain();
  output.gain.value = LOUDNESS;
  // Many voices at once would clip.
  output.connect(context.createDynamicsCompressor()).connect(context.destination);
  return output;
}
