import "./pages.css";
import { asArcadeError } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { type LinkedSet, readLink } from "../../common/games/files.ts";
import type { Options } from "../element/options.ts";
import { KINDS } from "../games/workshops.ts";
import { button } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { pushAddress } from "../kit/history.ts";
import { withRetryDialog } from "../page/retry-dialog.ts";
import { store, words } from "../page/visitor.ts";
import { openStore } from "../storage/open.ts";
import { keepBrought } from "../storage/set-keeping.ts";
import { type Kind, levelsIn } from "../workshop/kind.ts";
import { homeLink } from "../workshop/parts.ts";
import { captionOf, phrase } from "../workshop/phrases.ts";
import { updateIfNeeded } from "./offline.ts";
import { startGame } from "./trial.ts";
import "../workshop/trial.css";

/** Plays the levels in the address. Nothing reaches the device until the visitor plays or keeps them. */
export async function showLinkPage(refuse: (notice: string) => Promise<void>): Promise<void> {
  let set: LinkedSet;
  try {
    set = readLink(location.hash);
  } catch (error) {
    updateIfNeeded(asArcadeError(error));
    return refuse(phrase(asArcadeError(error).code === "newer-version" ? "newerLink" : "badLink"));
  }
  const { name: given, ...levels } = set;
  const kind = KINDS.find((kind) => levelsIn(kind, levels).length > 0) as Kind;
  const name = given.trim() || phrase("sharedSet");

  const outcome = h("p", { role: "status" });
  const keep = button(phrase("keepLinked"), async () => {
    arcade.pause();
    await openStore(store);
    const kept = keepBrought(store, kind.game.name, name, levels);
    const said = phrase(kept.wasKnown ? "keptAlready" : "kept", { name: kept.name });
    setText(outcome, (await store.settled()) ? said : words("notKept"));
    arcade.focus();
  });
  const turnToWorkshop = async (): Promise<void> => {
    const { showWorkshopPage } = await lazily("the workshop", () => import("./workshop-page.ts"));
    arcade.destroy();
    const query = new URLSearchParams(location.search);
    query.delete("game");
    query.set("workshop", kind.name);
    pushAddress(`?${query}`);
    await showWorkshopPage(kind.name, { ...set });
  };
  const edit = button(phrase("edit"), () => withRetryDialog(turnToWorkshop));
  const host = h("main", { class: "stage" });
  document.title = `${name} · ${captionOf(kind, "name")}`;
  document.body.className = "game-page linked";
  document.body.replaceChildren(
    h(
      "header",
      { class: "trial-bar controls" },
      homeLink(),
      h("h1", {}, name),
      outcome,
      keep,
      edit,
    ),
    host,
  );
  const arcade = startGame(host, { game: kind.game.name, ...levels, levelsName: name } as Options);
  arcade.hooks({ pause: ({ paused }) => paused || setText(outcome, "") });
}
