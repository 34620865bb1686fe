import { messageOf } from "../../worker/errors.ts";
import { optionsOf } from "./address.ts";
import { showFrontPage } from "./front-page.ts";
import { showGamePage } from "./game-page.ts";
import { loadWords, words } from "./words.ts";

const query = new URLSearchParams(location.search);

loadWords().then(() => {
  try {
    if (query.has("game")) showGamePage(optionsOf(query));
    else showFrontPage();
  } catch (error) {
    showFrontPage(words("badAddress", { reason: messageOf(error) }));
  }
});
