import type { Tables } from "../tables.ts";

export const frontPage: Tables["frontPage"] = {
  tagline: "Juegos de antaño, trazados por un haz de luz.",
  bestScore: "Tu récord: {score}",
  invitation: "En el taller: dibuja un nivel, pruébalo al momento y compártelo con un enlace.",
  make: "Crea un juego",
  makeBlurb: "Tu juego puede tener esta carcasa y nuestra física. Así se hizo Peen.",
  library: "Biblioteca",
  libraryBlurb:
    "Tus series, partidas, borradores y repeticiones, y una copia de seguridad de todo.",
  timeForBackup: "Has logrado mucho que no está en ninguna copia. Exporta una desde la Biblioteca.",
  safariClears:
    "Safari borra tus marcas y partidas tras siete días sin visitas. Exporta una copia desde la Biblioteca.",
  startsEmpty:
    "Una copia instalada puede empezar vacía. Si has jugado en el navegador, expórtalo todo allí e impórtalo en la Biblioteca.",
  benchmark: "Medir la velocidad de este dispositivo",
  dropHint: "¿Tienes las fases o los discos originales? Suéltalos en esta página.",
  footer: "Software libre con licencia MIT. Las marcas se quedan en este dispositivo.",
};
