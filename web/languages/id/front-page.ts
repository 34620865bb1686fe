import type { Tables } from "../tables.ts";

export const frontPage: Tables["frontPage"] = {
  tagline: "Gim lawas, digambar seberkas cahaya.",
  bestScore: "Rekormu: {score}",
  invitation: "Di bengkel: gambar level, langsung coba, dan bagikan sebagai tautan.",
  make: "Buat gim",
  makeBlurb: "Gim buatanmu bisa memakai konsol ini dan fisika kami. Peen dibuat begitu.",
  library: "Pustaka",
  libraryBlurb: "Set, simpanan, draf, dan rekamanmu, serta cadangan semuanya.",
  timeForBackup: "Banyak capaianmu yang belum dicadangkan. Ekspor cadangan dari Pustaka.",
  safariClears:
    "Safari menghapus skor dan simpananmu setelah tujuh hari tanpa kunjungan. Ekspor cadangan dari Pustaka.",
  startsEmpty:
    "Salinan yang dipasang bisa mulai dari kosong. Jika kamu pernah bermain di browser, ekspor semua di sana, lalu impor di Pustaka.",
  benchmark: "Ukur kecepatan perangkat ini",
  dropHint: "Punya tahap atau disk aslinya? Seret ke halaman ini.",
  footer: "Perangkat lunak bebas berlisensi MIT. Skor tetap di perangkat ini.",
};
