import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const swarf: Tables["swarf"] = {
  ...arcade,
  swarf: "Swarf",
  swarfHelp: "{@left*} e {@right*} movem, {@fire} atira, {@start} começa e pausa.",
  swarfKeys: "{@left} {@right} mover · {@fire} atira · {@start} começa · {@menu} para ajuda",
  swarfTouch: "Arraste; toque para atirar",
  swarfBlurb:
    "Porcas e parafusos se soltaram e vêm descendo. Derrube-os antes de ficar sem abrigo.",

  wave: "Onda",
  waveNumber: "Onda {number}",
  waveCleared: "Onda vencida",
  hit: "Atingido",
  rammed: "Batida",
  overrun: "Invadido",

  legendWingNut: "Porca borboleta: 30 pontos",
  legendHexNut: "Porca: 20 pontos",
  legendBolt: "Parafuso: 10 pontos",
  legendSpanner: "Chave: de 50 a 300 pontos",
  legendCurl: "Um cavaco: desvie",

  rulesClassic: "Clássicas",
  accuracy: "Pontaria",
  percent: "{percent}%",
  knockedOut: "Abatidos",
  shortOfWave: "A {count} da onda {wave}",
  graze: "Por pouco! {points}",
  extraLife: "Vida extra",

  wingNut: "Borboleta: mergulha em você. Em voo vale o dobro.",
  hexNut: "Porca: solta cavacos.",
  bolt: "Parafuso: solta cavacos.",
  washer: "Arruela: ziguezagueia, e de lado é fina.",
  lockNut: "Contraporca: ataca após um tiro e cai com dois.",
  screw: "Broca: mira, depois fura as vigas.",
  spring: "Mola: quica. Passe por baixo.",
  rivet: "Rebite: estoura para os lados. Fique embaixo.",
  capNut: "Porca cega: espere a cúpula virar.",
  starWasher: "Arruela dentada: lança três faíscas.",
  coupling: "Luva: divide-se em duas porcas.",
  cog: "Engrenagem: fure a blindagem e quebre-a para parar a máquina.",
  nozzle: "Bico: lança faíscas até você quebrá-lo.",
  saw: "Serra: quica pelo trilho.",
  hammer: "Martelo: cai onde você está. Saia.",
  hopper: "Funil: solta borboletas.",
  spark: "Uma faísca: desvie",
  spanner: "Chave: acerte-a e pegue a ferramenta que cai.",
  fan: "Leque: três pinos de uma vez.",
  punch: "Punção: os pinos atravessam.",
  oil: "Óleo: tiro rápido.",
  guard: "Protetor: leva um golpe por você.",
  spare: "Reserva: mais uma vida. Cai de uma máquina destruída.",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Arraste em qualquer lugar para se mover. Toque para atirar, ou deixe o dedo parado para continuar atirando.",
  swarfRules:
    "Derrube todas as peças antes que cheguem à linha tracejada. Uma peça em mergulho vale o dobro. As vigas protegem você enquanto durarem.",
  swarfArcade:
    "Limpe cada onda. Acertos seguidos multiplicam seus pontos por até cinco, e um erro corta o combo pela metade. Uma peça em voo vale o dobro, e dobra de novo perto de você. A cada cinco ondas vem uma máquina. Você ganha uma vida aos 5.000 pontos, e cada vez que esse número dobra.",
  swarfCredit: "Baseado no Swarf do Tactile UI Kit.",
};
