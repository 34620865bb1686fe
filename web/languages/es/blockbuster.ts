import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const blockbuster: Tables["blockbuster"] = {
  ...arcade,
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} y {@right*} mueven la pala, {@up} la sube y {@down} la baja. {@fire} lanza, {@start} empieza y pausa. {@save} guarda, {@load} carga, y {@next} salta una fase a cambio de una bola.",
  blockbusterKeys:
    "Ratón o {@left} {@right} · {@up} {@down} altura · {@fire} lanza · {@menu} para los ladrillos",
  blockbusterTouch: "Arrastra; toca para lanzar",
  rulesClassic: "Clásicas",
  blockbusterBlurb:
    "Una bola que se cuela entre las filas, una pala curva y veinte clases de ladrillo. De los tiempos de X11.",
  makeStage: "Crear una fase",

  launch: "Lanzar",
  stage: "Fase",
  stageCleared: "Fase superada",
  launchPrompt: "Lanza la bola",
  shrinkage: "Merma {amount}",
  clipped: "Recorte",
  tunnelReward: "¡Túnel! Otra bola",
  slower: "Más lento",
  longer: "Pala larga",

  giveUp: "Saltar la fase, por una bola",
  savingBlockbuster:
    "Puedes guardar antes del primer lanzamiento de una fase. Guardar termina la partida, y cargar borra lo guardado.",
  filesBlockbuster:
    "Archivos de fases y de puntuaciones, sueltos o en zip. También puedes soltarlos sobre el juego.",
  exportScores: "Descargar el archivo de puntuaciones",
  readStages: "Fases de {name}: {count}",
  readScores: "Puntuaciones: {count}",

  brickOne: "Liso: un golpe, un punto.",
  brickNumbered: "Rayado: un golpe más por raya. Los golpes valen 1, 2, 3…",
  brickBonus: "Premio: paga su valor tras un golpe por decena, y uno más.",
  brickSolid: "Macizo: se queda, y paga 1 por golpe.",
  brickDouble: "Doble (2 golpes): duplica los puntos de la fase.",
  brickTriple: "Triple (3 golpes): triplica los puntos de la fase.",
  brickExtra: "Bola extra (2 golpes): una más en reserva.",
  brickLaunch: "Lanzamiento (2 golpes): una más en juego, hasta tres.",
  brickExpander: "Extensor (4 golpes): pala más larga en la fase siguiente.",
  brickHalt: "Freno: frena la bola, tres veces.",
  brickPause: "Respiro (8 golpes): frena los próximos lanzamientos.",
  brickSpeeder: "Acelerador: acelera la bola. En el límite, acorta la pala.",
  brickClipper: "Tijera (2 golpes): corta una décima de la pala, en esta fase.",
  brickGap: "Abismo (2 golpes): se traga la bola.",
  brickMine: "Mina (3 golpes): se vuelve refractor, con sus vecinos.",
  brickRefractor: "Refractor: la bola lo atraviesa, desviada.",
  brickUndo: "Deshacer: repone el último ladrillo roto.",
  brickAbsorber: "Absorbedor: la bola sale por el emisor, que parece pared.",
  brickWindow: "Ventana: deja pasar la bola, luego se cierra y parece pared hasta otro golpe.",
  brickInvisible: "Invisible: se vuelve liso al golpearlo.",
  brickWall: "Pared.",
  brickLaunchpad: "Rampa: las bolas entran por aquí.",
};

export const blockbusterHelp: Tables["blockbusterHelp"] = {
  blockbusterPointer:
    "La pala sigue al ratón, o a un dedo arrastrado en cualquier sitio. El botón derecho lanza, el izquierdo sube y el central baja, igual que la rueda. Un toque o un clic izquierdo lanza la bola en espera.",
  blockbusterRules:
    "Rompe todos los ladrillos lisos y rayados. La bola puede colarse entre dos filas, o junto a una pared, y golpear todo a su paso. Cada lanzamiento es más rápido; a la velocidad máxima, cada uno acorta la pala.",
  blockbusterArcade:
    "Rompe todos los ladrillos lisos y rayados. Cada devolución acelera la bola. Los ladrillos rotos seguidos forman una cadena, que multiplica los puntos, y un túnel entre filas o junto a una pared puede dar otra bola. Una bola que no rompe nada se carga, y fulmina el ladrillo más cercano.",
  blockbusterCredit: "Basado en el juego de SunView y en su versión para X11, de Mark Wedel.",
};
