import { type Picture, picturesIn, withPicturesUpTo } from "../../formats/picture.ts";
import { cutSetup, resealed, spliceSetup } from "./file.ts";

export function picturesInReplay(replay: Uint8Array): Picture[] {
  return picturesIn(JSON.parse(cutSetup(replay)[0]));
}

/** Takes out the pictures that a game which ended on this level never showed. It still verifies. */
export function withoutUnseenPictures(replay: Uint8Array, level: number): Uint8Array {
  const [json, others] = cutSetup(replay);
  const setup = JSON.parse(json);
  const seen = withPicturesUpTo(level, setup);
  return seen === setup ? replay : resealed(spliceSetup(JSON.stringify(seen), others));
}
