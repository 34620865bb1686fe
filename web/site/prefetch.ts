import { GAME_NAMES } from "../../common/games/list.ts";
import { connect } from "../../worker/entries/site.ts";
import { loadView } from "../games/list.ts";
import type { Scope } from "../kit/scope.ts";
import { store } from "../page/visitor.ts";
import { borrowEngine } from "../play/connection.ts";
import { openStore } from "../storage/open.ts";

/**
 * Building the case takes a slow phone half a second. This asks first for the game's code, worker,
 * wasm and stored data, so that they come meanwhile. The element reports any failure, when it asks in its turn.
 */
export async function prefetchGame(scope: Scope, name: string | null): Promise<void> {
  const game = GAME_NAMES.find((game) => game === name);
  if (!game) return;
  loadView(game).catch(() => {});
  void openStore(store);
  const engine = await borrowEngine(scope, connect).catch(() => {});
  engine?.outlines(game).catch(() => {});
}
