// What happens when a part that is fetched on demand does not arrive.

import { MissingPart } from "../../common/base/lazily.ts";
import { button } from "./controls.ts";
import { h } from "./dom.ts";
import { reloadOwnPage } from "./history.ts";
import type { Words } from "./words.ts";

/** Says that a part is missing, with a key that calls `tryAgain`. */
export type OfferRetry = (tryAgain: () => Promise<void>) => void;

/** Does `work`. If a part is missing, it calls `offer` as well as throwing. */
export async function withRetry(work: () => Promise<void>, offer: OfferRetry): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof MissingPart) offer(() => withRetry(work, offer).catch(reloadIfMissing));
    throw error;
  }
}

/** Fills `holder` with what `contents` gives, or with the reason why not. */
export function fillWhenLoaded(
  holder: HTMLElement,
  words: Words,
  contents: () => Promise<Node[]>,
): HTMLElement {
  const fill = async (): Promise<void> => holder.replaceChildren(...(await contents()));
  withRetry(fill, (tryAgain) => holder.replaceChildren(...retryNote(words, tryAgain))).catch(
    (error) => error instanceof MissingPart || holder.replaceChildren(error.message),
  );
  return holder;
}

export function retryNote(words: Words, tryAgain: () => unknown): HTMLElement[] {
  return [h("p", { role: "alert" }, words("missingPart")), button(words("retry"), tryAgain)];
}

/** Many browsers never ask again for a script that has failed once, until the page is reloaded. */
export async function reloadIfMissing(error: unknown): Promise<void> {
  if (error instanceof MissingPart) await reloadOwnPage();
}
