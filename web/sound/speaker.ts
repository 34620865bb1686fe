import { synthesise, type Voice } from "./voice.ts";

const LOUDNESS = 0.5;

/** Plays voices while its switch is on. It opens no audio until a press asks for sound. */
export class Speaker {
  #on = false;
  #output: AudioNode | undefined;

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    this.#on = on;
    if (!on) this.close();
  }

  /** Call this in every press: browsers start audio only there, and may stop it at any time. */
  touch(): void {
    if (!this.#on || typeof AudioContext !== "function") return;
    try {
      this.#output ??= openOutput();
      if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
    } catch {
      // With no sound device the game plays in silence.
    }
  }

  play(voice: Voice): void {
    // A stopped context would save its sounds up, and play them all at once.
    if (this.#output && this.#context?.state === "running") synthesise(voice, this.#output);
  }

  /** Lets the sound device sleep until the next press. */
  rest(): void {
    this.#context?.suspend().catch(() => {});
  }

  close(): void {
    this.#context?.close().catch(() => {});
    this.#output = undefined;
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
