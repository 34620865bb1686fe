import { FINISHES, VOLUMES } from "../case/finishes.ts";
import { fromText } from "../element/attributes.ts";
import type { Dress, Options } from "../element/options.ts";
import { readSettings } from "../storage/settings.ts";
import { language, store } from "./words.ts";

/** The finish and volume that the player chose on the front page. */
export function chosenLook(): Pick<Dress, "finish" | "volume"> {
  const settings = readSettings(store);
  return {
    finish: FINISHES.find((finish) => finish === settings.finish) ?? FINISHES[0],
    volume: VOLUMES.find((volume) => volume === settings.volume) ?? VOLUMES[0],
  };
}

/** Reads `?game=`, `seed`, `finish` and `volume`. `mount` checks them. */
export function optionsOf(query: URLSearchParams): Options {
  const options: Record<string, unknown> = { ...chosenLook(), lang: language };
  for (const name of ["game", "finish", "volume"]) options[name] = query.get(name) ?? options[name];
  const seed = query.get("seed");
  if (seed !== null) options.seed = fromText("seed", seed);
  return options as Options;
}
