import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Elementos añadidos de la copia: {count}",
  nothingNew: "La copia no trae nada nuevo.",
  scoresWent: "Sus puntuaciones están en: {terms}",
  scoresNotAdded:
    "No se han añadido sus puntuaciones, porque no se pueden leer las tuyas. Prueba más tarde.",
  scoresKnown: "Sus puntuaciones ya están aquí.",
  skippedInBackup: "Omitidos, por estar dañados o ser de una versión más nueva: {count}",
};
