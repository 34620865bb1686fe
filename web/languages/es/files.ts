import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Elementos de la copia: {count}",
  skippedInBackup: "Omitidos, por estar dañados o ser de una versión más nueva: {count}",
};
