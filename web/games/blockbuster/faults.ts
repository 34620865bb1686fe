// What can be wrong with Blockbuster's files. The English is with the readers, in common/.

import type { BLOCKBUSTER_FAULTS } from "../../../common/games/blockbuster/faults.ts";
import type { Translations } from "../../kit/languages.ts";

export const FAULTS: Translations<keyof typeof BLOCKBUSTER_FAULTS> = {
  fr: {
    stage: "niveau",
    scoreFile: "fichier de scores",
    nameTooLong: "un nom de plus de {most} lettres",
    noPallet: "il faut la demi-longueur et le rayon de la palette, et non {text}",
    palletLength: "la demi-longueur de la palette est {pallet}, il faut de 1 à {most}",
    palletRadius: "le rayon est {radius}, il faut de {pallet} (la demi-longueur) à {most}",
    stageRows: "{count} rangées au lieu de {expected}",
    stageCells: "{count} cases au lieu de {expected}",
    unknownBrick: "code {code} inconnu en colonne {column}",
    noLaunchpad: "pas de rampe (/ ou \\)",
    secondLaunchpad: "une deuxième rampe",
    secondEmitter: "un deuxième émetteur",
    noEmitter: "un absorbeur, mais pas d’émetteur (^)",
    notScoreLine: "il faut score:balles:nom, et non {text}",
  },
  es: {
    stage: "fase",
    scoreFile: "archivo de puntuaciones",
    nameTooLong: "un nombre de más de {most} letras",
    noPallet: "hacen falta la semilongitud y el radio de la pala, no {text}",
    palletLength: "la semilongitud de la pala es {pallet}, y debe ser de 1 a {most}",
    palletRadius: "el radio es {radius}, y debe ser de {pallet} (la semilongitud) a {most}",
    stageRows: "{count} filas en vez de {expected}",
    stageCells: "{count} casillas en vez de {expected}",
    unknownBrick: "código {code} desconocido en la columna {column}",
    noLaunchpad: "no hay rampa (/ o \\)",
    secondLaunchpad: "una segunda rampa",
    secondEmitter: "un segundo emisor",
    noEmitter: "un absorbedor, pero ningún emisor (^)",
    notScoreLine: "hace falta puntos:bolas:nombre, no {text}",
  },
};
