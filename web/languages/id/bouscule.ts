import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const bouscule: Tables["bouscule"] = {
  ...arcade,
  bouscule: "Le Bouscule Tout",
  bousculeHelp:
    "{@left*} ke kiri dan {@right*} ke kanan. {@fire} menyervis, {@start} memulai dan menjeda. {@save} menyimpan, {@load} memuat, {@next} melanjutkan, {@restart} mengulang, dan {@quit} keluar.",
  bousculeKeysLine: "{@left:+} kiri   {@right:-} kanan   {@fire} servis",
  bousculeKeys: "Mouse atau {@left} {@right} · {@fire} servis · {@start} mulai · {@menu} bantuan",
  bousculeTouch: "Geser; ketuk untuk servis",
  bousculeBlurb:
    "Hancurkan tiap gambar dan lolos ke berikutnya. Mulus, atau persis seperti di Amstrad PCW tahun 1990.",
  makeBoard: "Buat papan",

  serve: "Servis",
  board: "Papan",
  boardNumber: "Papan {number}",
  nextBoard: "Papan berikut",
  bonus: "Bonus {points}",
  servePrompt: "Servis bola",
  qualified: "Lolos",
  qualifyAt: "Target {score}",
  qualifiedAt: "Lolos: {score}",
  shortOfBoard: "{points} lagi ke papan {number}",
  forBoard: "{qualifying} untuk papan {number}",

  ballBack: "Bola kembali",
  powerStud: "Paku: bola menembus, dan barisnya roboh.",
  powerRails: "Rel: sederet jatuh sekaligus.",
  powerFrame: "Bingkai: bola memantul.",
  powerCross: "Silang: merobohkan empat tetangganya.",
  powerPeak: "Puncak: sesaat, bola menembus semuanya.",
  powerDiamond: "Wajik: tambah satu bola, hingga tiga.",
  powerHourglass: "Jam pasir: melambatkan semua bola.",
  powerSafe: "Brankas: meledakkan sekelilingnya.",

  rulesModern: "Modern",
  rules1990: "1990",
  boardCount: "Jumlah papan",
  margin: "Margin kelolosan",
  clearBonus: "Bonus sapu bersih",
  lapBonus: "Bonus setelah papan terakhir",
  soundsBeeps: "Bip",
  soundsChimes: "Denting",
  soundsWood: "Kentongan",
  soundsListing: "Dengung, seperti 1990",

  savingBouscule:
    "Kamu bisa menyimpan sebelum servis pertama suatu papan. Menyimpan mengakhiri permainan, dan memuat menghapus simpanannya.",
  filesBouscule:
    "Citra disk (.dsk), atau berkas .TBL, .PEC, dan RECORD.BUT, terpisah atau dalam zip. Kamu juga bisa menyeretnya ke gim.",
  recordFile: "RECORD.BUT",
  saveFile: ".PEC",
  readBoards: "Papan dari {name}: {count}",
  readPatterns: "Pola sasaran dari {name}",
  readRecord: "Rekor: {score} {name}",
  readSave: "Simpanan: {name}",
};

export const bousculeHelp: Tables["bousculeHelp"] = {
  bousculePointer:
    "Pemukul mengikuti mouse, atau jari yang digeser di mana saja. Ketuk atau klik untuk servis.",
  bousculeRules:
    "Capai skor target untuk lolos ke papan berikutnya. Tiap bagian pemukul memantulkan bola dengan sudutnya sendiri. Menyapu bersih satu papan memberi bonus.",
  bousculeCredit: "Berdasarkan gim Amstrad PCW tahun 1990 karya Cyril Henard dan Logi’Stick.",
  bousculeArcade:
    "Bersihkan papan, atau capai skor target lalu lanjut. Tiap pantulan mempercepat bola, dan sasaran yang jatuh beruntun mengalikan poin. Bola yang tidak memecahkan apa pun jadi bermuatan, lalu menyambar sasaran terdekat. Bolamu harus cukup sampai akhir, tetapi papan yang tuntas tanpa kehilangan bola mengembalikan satu.",
};
