import { expect, test } from "vitest";
import { ourBoards } from "../../worker/levels/boards.ts";
import { OUR_BOARD_COUNT, OUR_STAGE_NAMES } from "../../worker/levels/catalogue.ts";
import { ourStages } from "../../worker/levels/stages.ts";

test("the catalogue tells the truth about our levels", () => {
  expect(OUR_STAGE_NAMES).toEqual(ourStages().map(({ name }) => name));
  expect(OUR_BOARD_COUNT).toBe(ourBoards().length);
});
