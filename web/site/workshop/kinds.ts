import { board } from "./board.ts";
import { stage } from "./stage.ts";

export const KINDS = { stage, board };
