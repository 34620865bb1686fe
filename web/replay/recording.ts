import { readReplay } from "../../common/games/setups.ts";
import { inputsOf, type Recording } from "../play/recording.ts";

export function recordingOf(replay: Uint8Array): Recording {
  const { setup, inputs, assisted } = readReplay(replay);
  return { setup, inputs: inputsOf(inputs), assisted, bookmarks: new Map() };
}
