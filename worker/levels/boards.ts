import { type Board, parseBoard } from "../formats/board.ts";

const FILES = import.meta.glob<string>("./boards/*.TBL", {
  query: "?raw",
  import: "default",
  eager: true,
});

let boards: readonly Board[] | undefined;

/** Replays depend on these. A change to one needs a new rules version, with the old set kept. */
export function ourBoards(): readonly Board[] {
  boards ??= Object.keys(FILES).map((_, index) => {
    const name = `TABLEAU${index + 1}.TBL`;
    return parseBoard(FILES[`./boards/${name}`], name);
  });
  return boards;
}
