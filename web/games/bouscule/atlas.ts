import { BOARD_ROWS, CELL_HEIGHT, COURT_WIDTH } from "../../../assembly/games/bouscule/contract.ts";
import { ourBoards } from "../../../common/games/bouscule/boards.ts";
import type { Atlas } from "../../play/path.ts";
import { PARS } from "./route.ts";
import { TARGET_HUES } from "./targets.ts";

export const atlas: Atlas = {
  levels: ourBoards("arcade").map(({ rows }, index) => ({ par: PARS[index], rows })),
  aspect: COURT_WIDTH / (BOARD_ROWS * CELL_HEIGHT),
  inkOf: (code) => TARGET_HUES[+code - 1],
};
