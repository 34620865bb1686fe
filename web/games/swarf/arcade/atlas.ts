import { type Piece, WAVE_COLUMNS, WAVE_ROWS } from "../../../../assembly/games/swarf/contract.ts";
import { centred, LETTERS, PLATING, WAVES } from "../../../../common/games/swarf/waves.ts";
import type { Atlas } from "../../../play/path.ts";
import { PIECE_HUES } from "./looks.ts";
import { PARS } from "./route.ts";

const STEEL = "#56656b";

export const atlas: Atlas = {
  levels: WAVES.map((wave, index) => ({ name: wave.name, par: PARS[index], rows: centred(wave) })),
  aspect: WAVE_COLUMNS / WAVE_ROWS,
  inkOf: (letter) => (letter === PLATING ? STEEL : PIECE_HUES[LETTERS.indexOf(letter) as Piece]),
};
