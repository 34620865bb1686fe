import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Éléments de la sauvegarde : {count}",
  skippedInBackup: "Ignorés, car abîmés ou d’une version plus récente : {count}",
};
