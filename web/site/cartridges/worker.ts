// The worker that runs the site's cartridges.

import { serveGames } from "phosphor-arcade/game";
import peen from "../../../cartridges/peen/game.ts";
import type { AnyCartridge } from "../../../worker/cartridge/types.ts";

const EXAMPLES = import.meta.glob<AnyCartridge>("../../../docs/examples/games/*.js", {
  import: "default",
  eager: true,
});

serveGames([peen, ...Object.values(EXAMPLES)]);
