import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Neue Einträge aus dem Backup: {count}",
  nothingNew: "Das Backup enthält nichts Neues.",
  scoresWent: "Die Ergebnisse daraus stehen unter: {terms}",
  scoresNotAdded:
    "Die Ergebnisse wurden nicht übernommen, da deine nicht lesbar sind. Versuch es später noch einmal.",
  scoresKnown: "Die Ergebnisse daraus sind schon hier.",
  skippedInBackup: "Ausgelassen, da beschädigt oder aus einer neueren Version: {count}",
};
