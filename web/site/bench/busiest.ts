import type { GameName } from "../../../common/games/list.ts";
import type { Options } from "../../element/options.ts";

const BRICK_ROWS = ["#9876987698#", "#j5S09M9We9#", "#          #"];

/** Each game at its busiest: as full as it can be, with nothing to end it soon. */
export const BUSIEST: Record<GameName, Options> = {
  shotblast: { game: "shotblast", shot: 20_000 },
  swarf: { game: "swarf" },
  blockbuster: {
    game: "blockbuster",
    balls: 999,
    stages: [
      {
        name: "Full house",
        pallet: 60,
        radius: 300,
        rows: [
          "############",
          ...Array.from({ length: 36 }, (_, row) => BRICK_ROWS[row % 3]),
          "#LLLLLLLLLL#",
          ...Array<string>(2).fill("#          #"),
          "/          #",
          "#0000000000#",
          "#          #",
        ],
      },
    ],
  },
  bouscule: {
    game: "bouscule",
    balls: 999,
    speed: 2,
    boards: [{ rows: Array<string>(19).fill("12345678".repeat(5)) }],
  },
};
