import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Schritt",
  playOn: "Ab hier",
  race: "Duell",
  position: "Position",

  onePictureLeaves: "Dieses Bild wird mitgeschickt",
  picturesLeave: "Diese {count} Bilder werden mitgeschickt",
  linkShows: "Wer den Link bekommt, kann sehen, was hier gezeigt wird.",
  fileShows: "Wer die Datei bekommt, kann sehen, was hier gezeigt wird.",
  pageShows: "Wer die Seite besucht, kann sehen, was hier gezeigt wird.",
  pictureNumber: "Bild {number}",
  keepPrivate: "Abbrechen",
  letThemGo: "Einverstanden",
};
