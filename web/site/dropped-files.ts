import type { Brought } from "../kit/drop.ts";
import { pushAddress } from "../kit/history.ts";
import { chosenLook, language, linkTo } from "../page/visitor.ts";
import type { GameView } from "../play/view.ts";
import { showGamePage } from "./game-page.ts";

/** Turns to a game's page, which reads the files and turns to whichever game they are for. */
export function openInGame(views: readonly GameView[], brought: Promise<Brought>): void {
  const { name: game } = views.find(({ files }) => files) ?? views[0];
  pushAddress(linkTo(`game=${game}`));
  showGamePage({ ...chosenLook(), lang: language, game }, brought);
}
