import { choice, labelled } from "../kit/controls.ts";
import type { SoundSets } from "../play/view.ts";
import { LOUDNESSES, type Loudness, loudnessOf } from "../sound/loudness.ts";
import type { Sounds } from "../sound/speaker.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import type { Context } from "./context.ts";

const SAMPLE_GAP_SECONDS = 0.22;
/** Every game has a sound for this. */
const LOUDNESS_SAMPLE = [{ type: "cleared", value: 1 }];

export function loudnessRow({ words, host, game }: Context): HTMLElement {
  const names = Object.keys(LOUDNESSES) as Loudness[];
  const labels = names.map((name): [string, string] => [name, words(name)]);
  const select = choice(labels, loudnessOf(readSettings(host.store).loudness), (loudness) => {
    changeSettings(host.store, { loudness });
    host.applySettings();
    if (host.soundIsOn()) playSample(host.store, game.view.sounds, LOUDNESS_SAMPLE).catch(() => {});
  });
  return labelled(words("loudness"), select);
}

/** Chooses among a game's sets of sounds, and plays a little of the one chosen. */
export function soundsRow({ words, host, game }: Context, sets: SoundSets): HTMLElement {
  const { name } = game.view;
  const chosen = (): Record<string, string> => readSettings(host.store).soundSets ?? {};
  const labels = Object.entries(sets.choices).map(([set, { label }]): [string, string] => [
    set,
    game.words(label),
  ]);
  const select = choice(labels, chosen()[name] ?? labels[0][0], (set) => {
    changeSettings(host.store, { soundSets: { ...chosen(), [name]: set } });
    host.applySettings();
    // Without a sound device, the choice is made all the same.
    playSample(host.store, sets.choices[set].sounds, sets.sample).catch(() => {});
  });
  return labelled(words("soundSet"), select);
}

/** The game's own speaker sleeps while the menu is open. */
async function playSample(store: Store, sounds: Sounds, events: readonly object[]): Promise<void> {
  const context = new AudioContext();
  setTimeout(() => context.close(), (events.length * SAMPLE_GAP_SECONDS + 2) * 1000);
  const [{ synthesise }, { voiceOf }] = await Promise.all([import("../sound/voice.ts"), sounds()]);
  const loudness = LOUDNESSES[loudnessOf(readSettings(store).loudness)];
  const parts = events.flatMap((event, turn) =>
    (voiceOf(event as never, [] as never) ?? []).map((part) => ({
      ...part,
      gain: part.gain * Math.min(loudness, 1),
      after: (part.after ?? 0) + turn * SAMPLE_GAP_SECONDS,
    })),
  );
  synthesise(parts, context.destination);
}
