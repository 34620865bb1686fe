import type { Tables } from "../tables.ts";

export const library: Tables["library"] = {
  libraryPage: "Biblioteca",
  room: "Espacio ocupado en este dispositivo: {size}",
  exportAll: "Exportarlo todo",
  importAll: "Importar…",
  mayBeCleared:
    "Todo esto lo guarda solo este navegador. Safari lo borra tras siete días sin visitas, y una copia instalada en la pantalla de inicio empieza vacía. Expórtalo todo para ponerlo a salvo o para trasladarlo.",
  notLasting: "Este juego no guarda nada en el dispositivo. Esto se pierde al cerrar la página.",
  emptyLibrary:
    "Aún no hay nada. Aquí aparecerán series de niveles, partidas guardadas, borradores y repeticiones.",

  setShelf: "Series de niveles",
  saveShelf: "Partidas guardadas",
  playingShelf: "Partidas en curso",
  draftShelf: "Borradores del taller",
  replayShelf: "Repeticiones",
  scoresShelf: "Archivos de puntuaciones",
  removedShelf: "Papelera",
  aboutRemoved: "Esto ocupa espacio hasta que se borra para siempre.",
  showMore: "Ver más ({count})",

  unnamed: "Sin nombre",
  onePoint: "1 punto",
  levelsInIt: "Niveles: {count}",
  scoresInIt: "Puntuaciones: {count}",
  otherLevels: "Otros niveles",
  usualRules: "Reglas habituales",
  term: "{label}: {value}",
  editDraft: "Editar",
  toTheGame: "Abrir",
  rename: "Renombrar",
  exportOne: "Exportar",
  removeOne: "Quitar",
  removedOne: "En la papelera: {name}",
  removedWithReplays: "En la papelera: {name}, y sus repeticiones ({count})",
  undoRemoval: "Deshacer",
  bringBack: "Recuperar",
  deleteForGood: "Borrar para siempre…",
  sureToDelete: "¿Borrar todo lo que hay en la papelera ({count})? No se puede deshacer.",
  keepThem: "Cancelar",
  deleteThem: "Borrar",
};
