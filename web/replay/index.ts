// All that replays need on this thread. It loads when one is first used.

export { readReplayLink, writeReplayLink } from "../../common/engine/replay/link.ts";
export { picturesInReplay } from "../../common/engine/replay/pictures.ts";
export { checkReplay } from "./check.ts";
export { keepFault } from "./fault.ts";
export { recordingOf } from "./recording.ts";
export { saveReplay } from "./save.ts";
export { Viewer } from "./viewer.ts";
