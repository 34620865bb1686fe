import type { Tables } from "../tables.ts";

export const makePage: Tables["makePage"] = {
  heading: "Crie um jogo",
  pitch:
    "Escreva as regras e o desenho, em um só arquivo. Seu jogo já ganha toque, teclas e controles, som, placar, salvamento automático, replays e um desafio do dia, e física para milhares de bolas.",
  begin:
    "Estes comandos criam um projeto que já dá para jogar. O guia, em inglês, vem no pacote: docs/cartridges.md.",
  examples: "Cada jogo abaixo roda o arquivo ao lado, e nada mais. Toque em um para jogar.",
  source: "O código de {game}",
  lines: "{count} linhas",
  fullSize: "Jogar em tamanho grande",
  volley: "As células são os tijolos, e um raio mostra onde a primeira bola vai bater.",
  pinball: "Corpos que empurram, corpos que quebram e palhetas que batem com seu impulso.",
  territory: "Com camadas, as bolas de cada time sobrevoam seu terreno e pintam o do outro.",
  artillery: "Chão que vira cratera, vento e projéteis que explodem onde caem.",
  storm: "Centenas de balas em curva, que viram ouro com uma só chamada.",
};
