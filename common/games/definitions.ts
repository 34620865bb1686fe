// Apart from the list, because these bring every game's levels with them.

import type { GameDefinition } from "../engine/definition.ts";
import { GAME_NAMES } from "./list.ts";

const BY_PATH = import.meta.glob<GameDefinition>("./*/definition.ts", {
  import: "definition",
  eager: true,
});

export const DEFINITIONS = GAME_NAMES.map((name) => BY_PATH[`./${name}/definition.ts`]);
