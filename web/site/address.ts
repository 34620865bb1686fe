import { fragmentOf } from "../../common/formats/fragment.ts";
import { fromText } from "../element/attributes.ts";
import type { Options } from "../element/options.ts";
import { changeAddress } from "../kit/history.ts";
import { chosenLook, language } from "../page/visitor.ts";

export const CHALLENGE_FRAGMENT = "#challenge=";

export function linkedChallenge(): string | undefined {
  return location.hash.split(CHALLENGE_FRAGMENT)[1];
}

/** Reads `?game=`, `seed`, `finish` and `volume`, and `#challenge=`. `mount` checks them. */
export function optionsOf(query: URLSearchParams): Options {
  const options: Record<string, unknown> = { ...chosenLook(), lang: language };
  for (const name of ["game", "finish", "volume"]) options[name] = query.get(name) ?? options[name];
  const seed = query.get("seed");
  if (seed !== null) options.seed = fromText("seed", seed);
  options.challenge = linkedChallenge();
  return options as Options;
}

/** A chat program may escape the `#` or the `=` of a link. This puts them back, without a load. */
export function mendAddress(): void {
  const { href, hash } = location;
  for (const key of ["level", "replay", "challenge"]) {
    const code = hash.startsWith(`#${key}=`) ? undefined : fragmentOf(href, key);
    if (!code) continue;
    changeAddress((address) => {
      address.href = `${href.split(/#|%(?:25)*23/)[0]}#${key}=${code}`;
    });
  }
}
