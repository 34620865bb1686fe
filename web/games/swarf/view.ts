import { COMMON_KEYS } from "../../input/keyboard.ts";
import type { GameView } from "../view.ts";
import { SwarfShow } from "./show.ts";

export const view: GameView<"swarf"> = {
  words: { name: "swarf", level: "wave", help: "swarfHelp" },
  lifeMark: "M6 0l1.5 2.5V7H12v5H0V7h4.5V2.5z",
  scheme: { keys: COMMON_KEYS, reach: [0.05, 0.95] },
  show: (outlines, venue) => new SwarfShow(outlines, venue),
};
