import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  nothingNew: "La sauvegarde n’apporte rien de nouveau.",
  scoresWent: "Ses scores figurent sous : {terms}",
  scoresKnown: "Ses scores sont déjà ici.",
  readBackup: "Éléments ajoutés par la sauvegarde : {count}",
  skippedInBackup: "Ignorés, car abîmés ou d’une version plus récente : {count}",
};
