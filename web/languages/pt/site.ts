import type { SiteTables } from "../tables.ts";
import { bench } from "./bench.ts";
import { frontPage } from "./front-page.ts";
import { makePage } from "./make-page.ts";
import { boardEditor, stageEditor, workshop } from "./workshop.ts";

export const dictionary: SiteTables = {
  frontPage,
  makePage,
  workshop,
  stageEditor,
  boardEditor,
  bench,
};
