// The site's <phosphor-arcade>, which fetches a worker and a core for each game.

import { lazyWorldCore } from "../../worker/core/lazy-world.ts";
import { connect } from "../../worker/entries/site.ts";
import { defineArcade } from "../element/define.ts";
import { ourGames } from "../element/our-games.ts";

export { mount } from "../element/define.ts";

defineArcade({ ...ourGames(connect), core: lazyWorldCore });
