// The site's <phosphor-arcade>, which fetches a worker and a core for each game.

import { connect } from "../../worker/entries/site.ts";
import { defineArcade } from "../element/define.ts";

export { mount } from "../element/define.ts";

defineArcade({ connect });
