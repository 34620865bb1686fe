import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  nothingNew: "La sauvegarde n’apporte rien de nouveau.",
  scoresWent: "Ses scores figurent sous : {terms}",
  scoresNotAdded:
    "Ses scores n’ont pas été ajoutés, car les vôtres sont illisibles. Réessayez plus tard.",
  scoresKnown: "Ses scores sont déjà ici.",
  readBackup: "Éléments ajoutés par la sauvegarde : {count}",
  skippedInBackup: "Ignorés, car abîmés ou d’une version plus récente : {count}",
};
