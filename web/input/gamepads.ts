import { lazily } from "../../common/base/lazily.ts";
import type { Scope } from "../kit/scope.ts";
import { connectedPads } from "./pads/connected.ts";

type Driver = typeof import("./pads/driver.ts");

/** Fetches the code for pads when the first one shows itself, and calls `use` once. */
export function withPads(scope: Scope, use: (driver: Driver) => void): void {
  let wanted = true;
  const fetchDriver = async (): Promise<void> => {
    // If it cannot be fetched, plugging the pad in again tries again.
    const driver = await lazily("pads", () => import("./pads/driver.ts")).catch(() => {});
    if (!driver || !wanted) return;
    wanted = false;
    use(driver);
  };
  scope.listen(window, "gamepadconnected", fetchDriver);
  scope.onClose(() => {
    wanted = false;
  });
  if (connectedPads().length > 0) void fetchDriver();
}
