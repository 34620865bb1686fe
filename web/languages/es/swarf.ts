import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const swarf: Tables["swarf"] = {
  ...arcade,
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

  rulesClassic: "Clásicas",
  accuracy: "Puntería",
  percent: "{percent} %",
  knockedOut: "Derribos",
  shortOfWave: "A {count} de la oleada {wave}",
  graze: "¡Por poco! {points}",
  extraLife: "Vida extra",

  wingNut: "Mariposa: se lanza sobre ti. En vuelo vale el doble.",
  hexNut: "Tuerca: suelta virutas.",
  bolt: "Perno: suelta virutas.",
  washer: "Arandela: zigzaguea, y de canto es muy fina.",
  lockNut: "Contratuerca: ataca tras un golpe y cae con dos.",
  screw: "Tornillo: apunta y luego taladra las vigas.",
  spring: "Muelle: rebota. Pasa por debajo.",
  rivet: "Remache: estalla hacia los lados. Quédate debajo.",
  capNut: "Tuerca ciega: espera a que gire su cúpula.",
  starWasher: "Arandela dentada: lanza tres chispas.",
  coupling: "Manguito: se parte en dos tuercas.",
  cog: "Engranaje: perfora el blindaje y rómpelo para parar la máquina.",
  nozzle: "Boquilla: lanza chispas hasta que la rompas.",
  saw: "Sierra: rebota por el raíl.",
  hammer: "Martillo: cae donde estás. Apártate.",
  hopper: "Tolva: suelta mariposas.",
  spark: "Una chispa: esquívala",
  spanner: "Llave: dale y atrapa la herramienta que cae.",
  fan: "Abanico: tres pasadores a la vez.",
  punch: "Punzón: los pasadores atraviesan.",
  oil: "Aceite: disparo rápido.",
  guard: "Protector: recibe un golpe por ti.",
  spare: "Repuesto: una vida más. Lo suelta una máquina destruida.",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Arrastra en cualquier sitio para moverte. Toca para disparar, o deja el dedo quieto para seguir disparando.",
  swarfRules:
    "Derriba toda la tornillería antes de que llegue a la línea de puntos. Una pieza en picado vale el doble. Las vigas te protegen mientras duren.",
  swarfArcade:
    "Despeja cada oleada. Los aciertos seguidos multiplican tus puntos hasta por cinco, y un fallo reduce la cadena a la mitad. Una pieza en vuelo vale el doble, y otra vez el doble cerca de ti. Cada quinta oleada es una máquina. Ganas una vida a los 5000 puntos, y cada vez que esa cifra se duplica.",
  swarfCredit: "Basado en el Swarf del Tactile UI Kit.",
};
