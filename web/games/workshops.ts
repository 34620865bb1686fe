// Apart from the list, so that the element and the script tag carry none of the workshop.

import type { EditedKind } from "../workshop/level-panel.ts";

/** The kind of level of each game that has a workshop. */
export const KINDS = Object.values(
  import.meta.glob<EditedKind>("./*/workshop/kind.ts", { eager: true, import: "kind" }),
);
