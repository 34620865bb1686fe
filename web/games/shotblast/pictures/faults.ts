import { wordingsOf } from "../../../../common/base/wording.ts";

export const PICTURE_FAULTS = {
  notPicture: "it is not a picture that this browser can read. Try a JPEG, PNG, WebP, GIF or SVG",
  blankPicture: "it is clear all over",
  svgForbidden: "this page's security policy forbids SVG pictures. Try a PNG or a JPEG",
  pixelsHidden:
    "this browser hides a picture's pixels, to resist fingerprinting. Allow this site to read canvas data, or use another browser",
  tooManyPixels: "it has more than {millions} million pixels",
  tooManyPictures: "more than {most} pictures, and a run has only that many rounds",
  picturesRead: "Pictures ready to blast: {count}",
};

export const pictureFault = wordingsOf(PICTURE_FAULTS);
