import type { Tables } from "../tables.ts";

export const gamePage: Tables["gamePage"] = {
  badAddress: "Alamat ini tidak berfungsi: {reason}.",
  embed: "Semat",
};

export const embed: Tables["embed"] = {
  title: "Sematkan gim ini",
  about: "Tempel ini di halaman mana pun: gim yang sama, dengan warna dan level yang sama.",
  fromDisc: "Taruh phosphor-arcade.js, dari paketnya, di samping halaman itu.",
  snippet: "HTML untuk ditempel",
  tooOld: "Gim ini perlu browser yang lebih baru.",
  copy: "Salin",
  copied: "Tersalin.",
  notCopied: "Teksnya sudah dipilih: salin sendiri.",
  close: "Tutup",
};
