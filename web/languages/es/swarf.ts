import type { Tables } from "../tables.ts";

export const swarf: Tables["swarf"] = {
  swarf: "Swarf",
  swarfHelp: "{@left*} y {@right*} mueven, {@fire} dispara, {@start} empieza y pausa.",
  swarfKeys: "{@left} {@right} mover · {@fire} dispara · {@start} empieza · {@menu} para ayuda",
  swarfTouch: "Arrastra; toca para disparar",
  swarfBlurb:
    "La tornillería se ha soltado y viene bajando. Derríbala antes de quedarte sin refugio.",

  wave: "Oleada",
  waveNumber: "Oleada {number}",
  waveCleared: "Oleada superada",
  hit: "Tocado",
  rammed: "Embestido",
  overrun: "Invadido",

  legendWingNut: "Tuerca de mariposa: 30 puntos",
  legendHexNut: "Tuerca: 20 puntos",
  legendBolt: "Perno: 10 puntos",
  legendSpanner: "Llave: de 50 a 300 puntos",
  legendCurl: "Una viruta: esquívala",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Arrastra en cualquier sitio para moverte. Toca para disparar, o deja el dedo quieto para seguir disparando.",
  swarfRules:
    "Derriba toda la tornillería antes de que llegue a la línea de puntos. Una pieza en picado vale el doble. Las vigas te protegen mientras duren.",
  swarfCredit: "Basado en el Swarf del Tactile UI Kit.",
};
