import type { Tables } from "../tables.ts";

export const files: Tables["files"] = {
  readBackup: "Item ditambahkan dari cadangan: {count}",
  nothingNew: "Tidak ada yang baru di cadangan ini.",
  scoresWent: "Skornya tercantum di: {terms}",
  scoresNotAdded: "Skornya tidak ditambahkan, karena skormu tidak bisa dibaca. Coba lagi nanti.",
  scoresKnown: "Skornya sudah ada di sini.",
  skippedInBackup: "Dilewati, karena rusak atau dari versi yang lebih baru: {count}",
};
