import type { Tables } from "../tables.ts";

export const frontPage: Tables["frontPage"] = {
  tagline: "Jogos antigos, traçados por um feixe de luz.",
  bestScore: "Recorde {score}",
  invitation: "Na oficina: desenhe um nível, teste na hora e compartilhe por link.",
  make: "Crie um jogo",
  makeBlurb: "Seu jogo pode ter este console e a nossa física. Peen foi feito assim.",
  library: "Biblioteca",
  libraryBlurb: "Suas séries, partidas, rascunhos e replays, e um backup de tudo.",
  timeForBackup:
    "Você conquistou muita coisa que não está em nenhum backup. Exporte um na Biblioteca.",
  safariClears:
    "O Safari apaga seus pontos e partidas após sete dias sem visita. Exporte um backup na Biblioteca.",
  startsEmpty:
    "Uma cópia instalada pode começar vazia. Se você jogou no navegador, exporte tudo lá e importe na Biblioteca.",
  benchmark: "Medir a velocidade deste aparelho",
  dropHint: "Tem as fases ou os discos originais? Solte-os nesta página.",
  footer: "Software livre sob a licença MIT. As pontuações ficam neste aparelho.",
};
