import type { Tables } from "../tables.ts";

export const replay: Tables["replay"] = {
  step: "Langkah",
  playOn: "Main",
  race: "Lawan",
  position: "Posisi",

  onePictureLeaves: "Gambar ini akan ikut terkirim",
  picturesLeave: "{count} gambar ini akan ikut terkirim",
  linkShows: "Siapa pun yang menerima tautannya bisa melihat yang tampil di sini.",
  fileShows: "Siapa pun yang menerima berkasnya bisa melihat yang tampil di sini.",
  pageShows: "Siapa pun yang membuka halamannya bisa melihat yang tampil di sini.",
  pictureNumber: "Gambar {number}",
  keepPrivate: "Batal",
  letThemGo: "Setuju, lanjut",
};
