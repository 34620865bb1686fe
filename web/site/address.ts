import { type ArcadeError, asArcadeError } from "../../common/base/errors.ts";
import { fragmentOf } from "../../common/formats/fragment.ts";
import { fromText } from "../element/attributes.ts";
import { challenges } from "../element/features.ts";
import type { Options } from "../element/options.ts";
import { changeAddress } from "../kit/history.ts";
import { fetchLanguage } from "../kit/languages.ts";
import { chosenLook, language, phrasebook } from "../page/visitor.ts";
import { updateIfNeeded } from "./offline.ts";

export const CHALLENGE_FRAGMENT = "#challenge=";

/** The options for the challenge in the address. One that cannot be read leaves the address. */
export async function linkedChallenge(): Promise<{ options?: Options; refusal?: ArcadeError }> {
  const challenge = fragmentOf(location.hash, "challenge");
  if (!challenge) return {};
  const [{ readChallenge }] = await Promise.all([challenges(), fetchLanguage(language)]);
  try {
    const { dare } = readChallenge(challenge, phrasebook);
    return { options: { challenge, ...(dare && { game: dare.config.game }) } as Options };
  } catch (error) {
    const refusal = asArcadeError(error);
    updateIfNeeded(refusal);
    changeAddress((address) => {
      address.hash = "";
    });
    return { refusal };
  }
}

/** Reads `?game=`, `seed`, `finish` and `volume`. `mount` checks them. */
export function optionsOf(query: URLSearchParams): Options {
  const options: Record<string, unknown> = { ...chosenLook(), lang: language };
  for (const name of ["game", "finish", "volume"]) options[name] = query.get(name) ?? options[name];
  const seed = query.get("seed");
  if (seed !== null) options.seed = fromText("seed", seed);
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
