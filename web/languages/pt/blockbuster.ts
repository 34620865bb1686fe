import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const blockbuster: Tables["blockbuster"] = {
  ...arcade,
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} e {@right*} movem a raquete, {@up} sobe e {@down} desce. {@fire} lança, {@start} começa e pausa. {@save} salva, {@load} carrega, e {@next} pula uma fase em troca de uma bola.",
  blockbusterKeys:
    "Mouse ou {@left} {@right} · {@up} {@down} altura · {@fire} lança · {@menu} para os tijolos",
  blockbusterTouch: "Arraste; toque para lançar",
  rulesClassic: "Clássicas",
  blockbusterBlurb:
    "Uma bola que se enfia entre as fileiras, uma raquete curva e vinte tipos de tijolo. Dos tempos do X11.",
  makeStage: "Criar uma fase",

  launch: "Lançar",
  stage: "Fase",
  stageCleared: "Fase vencida",
  launchPrompt: "Lance a bola",
  shrinkage: "Perda {amount}",
  clipped: "Corte",
  tunnelReward: "Túnel! Outra bola",
  slower: "Mais lento",
  longer: "Vai crescer",

  giveUp: "Pular a fase, por uma bola",
  savingBlockbuster:
    "Você pode salvar antes do primeiro lançamento de uma fase. Salvar encerra a partida, e carregar apaga o que foi salvo.",
  filesBlockbuster:
    "Arquivos de fases e de pontuação, soltos ou em zip. Você também pode soltá-los no jogo.",
  exportScores: "Baixar o arquivo de pontuação",
  readStages: "Fases de {name}: {count}",
  readScores: "Pontuações: {count}",

  brickOne: "Liso: um golpe, um ponto.",
  brickNumbered: "Listrado: um golpe a mais por listra. Os golpes valem 1, 2, 3…",
  brickBonus: "Bônus: paga seu valor após um golpe por dezena, e mais um.",
  brickSolid: "Maciço: fica, e paga 1 por golpe.",
  brickDouble: "Duplo (2 golpes): dobra os pontos da fase.",
  brickTriple: "Triplo (3 golpes): triplica os pontos da fase.",
  brickExtra: "Bola extra (2 golpes): mais uma na reserva.",
  brickLaunch: "Lançamento (2 golpes): mais uma em jogo, até três.",
  brickExpander: "Extensor (4 golpes): raquete maior na próxima fase.",
  brickHalt: "Freio: freia a bola, três vezes.",
  brickPause: "Pausa (8 golpes): freia os próximos lançamentos.",
  brickSpeeder: "Acelerador: acelera a bola. No limite, encurta a raquete.",
  brickClipper: "Tesoura (2 golpes): corta um décimo da raquete, nesta fase.",
  brickGap: "Abismo (2 golpes): engole a bola.",
  brickMine: "Mina (3 golpes): vira refrator, com seus vizinhos.",
  brickRefractor: "Refrator: a bola atravessa, desviada.",
  brickUndo: "Desfazer: repõe o último tijolo quebrado.",
  brickAbsorber: "Absorvedor: a bola sai pelo emissor, que parece parede.",
  brickWindow: "Janela: deixa a bola passar, depois fecha e parece parede até outro golpe.",
  brickInvisible: "Invisível: vira liso ao ser atingido.",
  brickWall: "Parede.",
  brickLaunchpad: "Rampa: as bolas entram por aqui.",
};

export const blockbusterHelp: Tables["blockbusterHelp"] = {
  blockbusterPointer:
    "A raquete segue o mouse, ou um dedo arrastado em qualquer lugar. O botão direito lança, o esquerdo sobe e o do meio desce, assim como a roda. Um toque ou um clique esquerdo lança a bola em espera.",
  blockbusterRules:
    "Quebre todos os tijolos lisos e listrados. A bola pode se enfiar entre duas fileiras, ou junto a uma parede, e atingir tudo no caminho. Cada lançamento é mais rápido; na velocidade máxima, cada um encurta a raquete.",
  blockbusterArcade:
    "Quebre todos os tijolos lisos e listrados. Cada rebatida acelera a bola. Tijolos quebrados em sequência formam um combo, que multiplica os pontos, e um túnel entre fileiras ou junto a uma parede pode render outra bola. Uma bola que não quebra nada se carrega, e fulmina o tijolo mais próximo.",
  blockbusterCredit: "Baseado no jogo do SunView e na versão de Mark Wedel para X11.",
};
