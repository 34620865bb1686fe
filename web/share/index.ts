// All that sharing needs. It loads when something is first shared.

export { share } from "./dialog.ts";
export { endedRun, keptRun, replayedRun } from "./run.ts";
