import { firstPoseOf, Piece, SwarfShape, Tool } from "../../../../assembly/games/swarf/contract.ts";
import { namesIn } from "../../../../common/base/names-in.ts";
import type { Words } from "../../../kit/words.ts";
import type { LegendEntry } from "../../../play/view.ts";
import { reachOf, type Shape, scaled } from "../../../tube/shape.ts";
import type { Key } from "../words.ts";
import { inHue } from "./looks.ts";

/** How far a picture in the legend reaches from its middle. */
export const LEGEND_REACH = 15;
/** The parts of machines are shrunk to this. */
const PIECE_REACH = 12;

export const TOOLS = namesIn(Tool).map((name) => Tool[name]);

/** The words of a piece, or of a tool, are under its own name. */
export function lessonOf(piece: Piece, outlines: readonly Shape[], words: Words<Key>): LegendEntry {
  const shape = inHue(outlines, firstPoseOf(piece));
  const text = words(Piece[piece] as keyof typeof Piece);
  return { shape: scaled(shape, Math.min(PIECE_REACH / reachOf(shape), 1)), text };
}

export const sentenceOn = (tool: Tool, words: Words<Key>): string =>
  words(Tool[tool] as keyof typeof Tool);

/** A colon parts a thing's name from what it does. */
export const nameIn = (sentence: string): string => sentence.split(":")[0].trim();

export function arcadeLegend(outlines: readonly Shape[], words: Words<Key>): LegendEntry[] {
  const entry = (shape: SwarfShape, text: string): LegendEntry => ({
    shape: inHue(outlines, shape),
    text,
  });
  return [
    entry(SwarfShape.curl0, words("legendCurl")),
    entry(SwarfShape.spark, words("spark")),
    entry(SwarfShape.spanner, words("spanner")),
    ...TOOLS.map((tool) => entry(SwarfShape.fan + tool, sentenceOn(tool, words))),
    ...namesIn(Piece).map((name) => lessonOf(Piece[name], outlines, words)),
  ];
}
