import { clamp } from "../../common/base/clamp.ts";
import type { CartridgeInfo, Note } from "../../common/cartridge/types.ts";
import type { GameEvent } from "../../common/engine/types.ts";
import { BLAST, SCALE } from "../sound/notes.ts";
import type { Voice } from "../sound/voice.ts";

const USUAL_GAIN = 0.3;

export function voicesOf({ sounds = {} }: CartridgeInfo): {
  voiceOf(event: GameEvent): Voice | undefined;
} {
  const named = (name: string, semitones = 0): Voice | undefined =>
    sounds[name] && [sounds[name]].flat().map((note) => raised(note, semitones));
  return {
    voiceOf({ type, text, value }) {
      if (type === "sound") return named(text as string, value);
      if (type === "lost") return named("lost") ?? BLAST;
      if (type === "cleared") return named("level") ?? SCALE;
      return type === "over" ? named("over") : undefined;
    },
  };
}

function raised({ pitch, to = pitch, gain = USUAL_GAIN, ...rest }: Note, semitones: number) {
  const raise = (hertz: number): number => clamp(hertz * 2 ** (semitones / 12), 10, 20_000);
  return { ...rest, gain, pitch: raise(pitch), to: raise(to) };
}
