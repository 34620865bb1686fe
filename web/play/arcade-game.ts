import type { SetupRules } from "../../common/engine/definition.ts";
import type { Connect } from "./connection.ts";
import type { GameView } from "./view.ts";

/** A game as the case takes it. Ours and other people's cartridges all come as one of these. */
export interface ArcadeGame {
  name: string;
  /** With these, a page's bad setup is refused at once. Without them, it is when the view arrives. */
  setupRules?: SetupRules;
  loadView(): Promise<GameView>;
  /** Starts an engine that has its rules. Games that have the same function share an engine. */
  connect: Connect;
}
