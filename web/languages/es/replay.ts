import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Paso",
  playOn: "Seguir",
  race: "Retar",
  position: "Posición",

  onePictureLeaves: "Se incluirá esta imagen",
  picturesLeave: "Se incluirán estas {count} imágenes",
  linkShows: "Quien reciba el enlace podrá ver lo que se muestra aquí.",
  fileShows: "Quien reciba el archivo podrá ver lo que se muestra aquí.",
  pageShows: "Quien visite la página podrá ver lo que se muestra aquí.",
  pictureNumber: "Imagen {number}",
  keepPrivate: "Cancelar",
  letThemGo: "Aceptar y seguir",
};
