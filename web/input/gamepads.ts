// Looks out for the first pad. While a page listens for one, Chromium polls 250 times a second, even
// on a device that has none. So the search rests while somebody plays by other means.

import { lazily } from "../../common/base/lazily.ts";
import { Scope } from "../kit/scope.ts";
import { connectedPads } from "./pads/connected.ts";

type Driver = typeof import("./pads/driver.ts");

const waiting = new Set<(driver: Driver) => void>();
/** The games for which the search is resting. */
const played = new Set<object>();
let search: Scope | undefined;

/** Fetches the code for pads when the first one shows itself, and calls `use` once. */
export function withPads(scope: Scope, use: (driver: Driver) => void): void {
  waiting.add(use);
  scope.onClose(() => {
    waiting.delete(use);
    settleSearch();
  });
  settleSearch();
}

/** Says whether somebody's hands are on a game's keys, mouse or screen. */
export function setPlayedByHand(game: object, isPlayed: boolean): void {
  if (isPlayed === played.has(game)) return;
  if (isPlayed) played.add(game);
  else played.delete(game);
  settleSearch();
}

function settleSearch(): void {
  const searches = waiting.size > 0 && played.size === 0;
  if (searches && !search) {
    search = new Scope();
    search.listen(window, "gamepadconnected", fetchDriver);
  } else if (!searches) {
    search?.close();
    search = undefined;
  }
  if (searches && connectedPads().length > 0) void fetchDriver();
}

async function fetchDriver(): Promise<void> {
  // If it cannot be fetched, plugging the pad in again tries again.
  const driver = await lazily("pads", () => import("./pads/driver.ts")).catch(() => {});
  if (!driver) return;
  for (const use of waiting) use(driver);
  waiting.clear();
  settleSearch();
}
