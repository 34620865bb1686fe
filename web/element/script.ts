// The script tag. These exports are on the global `PhosphorArcade`.

export * from "../../worker/entries/worker.ts";
export * from "./index.ts";
