import { FIELD_HEIGHT, FIELD_WIDTH } from "../../../assembly/games/blockbuster/contract.ts";
import { kindOf } from "../../../common/games/blockbuster/brick-kinds.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import type { Atlas } from "../../play/path.ts";
import { hueOf } from "./bricks.ts";
import { PARS } from "./route.ts";

export const atlas: Atlas = {
  levels: ourStages("arcade").map(({ name, rows }, index) => ({
    name,
    par: PARS[index],
    // The side columns are narrow, and nearly all wall.
    rows: rows.slice(1).map((row) => row.slice(1, -1)),
  })),
  aspect: FIELD_WIDTH / FIELD_HEIGHT,
  inkOf: (code) => (kindOf(code) === "invisible" ? undefined : hueOf(code)),
};
