import { messageOf } from "../../worker/errors.ts";
import { optionsOf } from "./address.ts";
import { showFrontPage } from "./front-page.ts";
import { showGamePage } from "./game-page.ts";
import { words, wordsLoaded } from "./words.ts";

const query = new URLSearchParams(location.search);

const complain = (error: unknown): Promise<void> =>
  wordsLoaded.then(() => showFrontPage(words("badAddress", { reason: messageOf(error) })));

try {
  if (query.has("game")) showGamePage(optionsOf(query));
  else wordsLoaded.then(() => showFrontPage());
} catch (error) {
  complain(error);
}
