import type { Tables } from "../tables.ts";

export const share: Tables["share"] = {
  send: "Kirim…",
  copy: "Salin",
  copied: "Tersalin, siap ditempel.",
  linkCopied: "Tautan tersalin.",
  copyLink: "Salin dari kotak di atas.",
  savePicture: "Simpan gambar",
  copyReplay: "Salin tautan rekaman",
  saveFile: "Simpan rekaman",
  longLink:
    "Tautannya {length} karakter, dan bisa terpotong di sebagian aplikasi chat. Berkas lebih aman.",
};
