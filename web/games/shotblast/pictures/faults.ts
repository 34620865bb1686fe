import { wordingsOf } from "../../../../common/base/wording.ts";
import type { Translations } from "../../../kit/languages.ts";

const ENGLISH = {
  notPicture: "it is not a picture that this browser can read. Try a JPEG, PNG, WebP, GIF or SVG",
  tooManyPixels: "it has more than {millions} million pixels",
  tooManyPictures: "more than {most} pictures, and a run has only that many rounds",
  picturesRead: "Pictures ready to blast: {count}",
};

export const pictureFault = wordingsOf(ENGLISH);

export const FAULTS: Translations<keyof typeof ENGLISH> = {
  fr: {
    notPicture:
      "ce n’est pas une image que ce navigateur sait lire. Essayez un JPEG, PNG, WebP, GIF ou SVG",
    tooManyPixels: "elle a plus de {millions} millions de pixels",
    tooManyPictures: "plus de {most} images, et une partie n’a pas plus de manches",
    picturesRead: "Images prêtes à décaper : {count}",
  },
  es: {
    notPicture:
      "no es una imagen que este navegador sepa leer. Prueba un JPEG, PNG, WebP, GIF o SVG",
    tooManyPixels: "tiene más de {millions} millones de píxeles",
    tooManyPictures: "más de {most} imágenes, y una partida no tiene más rondas",
    picturesRead: "Imágenes listas para granallar: {count}",
  },
};
