import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Itens adicionados do backup: {count}",
  nothingNew: "O backup não traz nada novo.",
  scoresWent: "As pontuações dele estão em: {terms}",
  scoresNotAdded:
    "As pontuações dele não foram adicionadas, pois não dá para ler as suas. Tente mais tarde.",
  scoresKnown: "As pontuações dele já estão aqui.",
  skippedInBackup: "Ignorados, por dano ou por serem de uma versão mais nova: {count}",
};
