import type { Options, PhosphorArcade } from "../element/index.ts";
import { chosenLook, language, store } from "../page/visitor.ts";
import { readSettings } from "../storage/settings.ts";
import type { MountTrial } from "../workshop/trial.ts";
import { mount } from "./arcade.ts";
import { passStrayKeys } from "./stray-keys.ts";

/** Starts a game that keeps nothing on the device, and so stays off the score boards. */
export const mountTrial: MountTrial = (host, game, levels) => {
  const { sound, keys } = readSettings(store);
  return startGame(host, { game, ...levels, sound, keys: keys?.[game], storage: false } as Options);
};

export function startGame(host: HTMLElement, options: Options): PhosphorArcade {
  const arcade = mount(host, { ...chosenLook(), lang: language, ...options });
  arcade.focus();
  passStrayKeys(arcade);
  // The case says so itself if it cannot load.
  arcade.ready.then(() => arcade.start()).catch(() => {});
  return arcade;
}
