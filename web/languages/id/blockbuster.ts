import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const blockbuster: Tables["blockbuster"] = {
  ...arcade,
  blockbuster: "Blockbuster",
  blockbusterHelp:
    "{@left*} dan {@right*} menggerakkan pemukul, {@up} menaikkan dan {@down} menurunkannya. {@fire} meluncurkan, {@start} memulai dan menjeda. {@save} menyimpan, {@load} memuat, dan {@next} melewati satu tahap dengan bayaran satu bola.",
  blockbusterKeys:
    "Mouse atau {@left} {@right} · {@up} {@down} tinggi · {@fire} luncur · {@menu} daftar bata",
  blockbusterTouch: "Geser; ketuk untuk luncur",
  rulesClassic: "Klasik",
  blockbusterBlurb:
    "Bola yang menyusup di antara baris, pemukul lengkung, dan dua puluh jenis bata. Dari zaman X11.",
  makeStage: "Buat tahap",

  launch: "Luncur",
  stage: "Tahap",
  stageCleared: "Tahap tuntas",
  launchPrompt: "Luncurkan bola",
  shrinkage: "Susut {amount}",
  clipped: "Dipotong",
  tunnelReward: "Tembus! Bola bonus",
  slower: "Melambat",
  longer: "Memanjang",

  giveUp: "Lewati tahap, bayar satu bola",
  savingBlockbuster:
    "Kamu bisa menyimpan sebelum luncuran pertama suatu tahap. Menyimpan mengakhiri permainan, dan memuat menghapus simpanannya.",
  filesBlockbuster:
    "Berkas tahap dan berkas skor, terpisah atau dalam zip. Kamu juga bisa menyeretnya ke gim.",
  exportScores: "Unduh berkas skor",
  readStages: "Tahap dari {name}: {count}",
  readScores: "Skor: {count}",

  brickOne: "Polos: satu pukulan, satu poin.",
  brickNumbered: "Bergaris: tambah satu pukulan per garis. Nilainya 1, 2, 3…",
  brickBonus: "Bonus: memberi nilainya setelah satu pukulan per sepuluh, tambah satu.",
  brickSolid: "Padat: tetap ada, 1 poin per pukulan.",
  brickDouble: "Ganda (2 pukulan): poin tahap ini dua kali.",
  brickTriple: "Tripel (3 pukulan): poin tahap ini tiga kali.",
  brickExtra: "Bola bonus (2 pukulan): stok tambah satu.",
  brickLaunch: "Luncur (2 pukulan): tambah satu bola, hingga tiga.",
  brickExpander: "Pemanjang (4 pukulan): pemukul memanjang di tahap berikut.",
  brickHalt: "Rem: melambatkan bola, tiga kali.",
  brickPause: "Jeda (8 pukulan): luncuran berikutnya melambat.",
  brickSpeeder: "Pemacu: mempercepat bola. Di batasnya, pemukul menyusut.",
  brickClipper: "Gunting (2 pukulan): memotong sepersepuluh pemukul di tahap ini.",
  brickGap: "Lubang (2 pukulan): menelan bola.",
  brickMine: "Ranjau (3 pukulan): ia dan tetangganya jadi pembias.",
  brickRefractor: "Pembias: bola menembus, lalu berbelok.",
  brickUndo: "Urung: mengembalikan bata terakhir.",
  brickAbsorber: "Penyerap: bola keluar dari pemancar, yang mirip dinding.",
  brickWindow: "Jendela: meloloskan bola, lalu menutup mirip dinding sampai terpukul.",
  brickInvisible: "Gaib: jadi bata polos saat terpukul.",
  brickWall: "Dinding.",
  brickLaunchpad: "Peluncur: bola masuk dari sini.",
};

export const blockbusterHelp: Tables["blockbusterHelp"] = {
  blockbusterPointer:
    "Pemukul mengikuti mouse, atau jari yang digeser di mana saja. Tombol kanan meluncurkan, kiri menaikkan, dan tengah menurunkan; begitu pula rodanya. Ketukan atau klik kiri meluncurkan bola yang menunggu.",
  blockbusterRules:
    "Hancurkan semua bata polos dan bergaris. Bola bisa menyusup di antara dua baris, atau menyusuri dinding, dan memukul semua yang dilewatinya. Tiap luncuran lebih cepat, dan pada laju tertinggi tiap luncuran menyusutkan pemukul.",
  blockbusterArcade:
    "Hancurkan semua bata polos dan bergaris. Tiap pantulan mempercepat bola. Bata yang pecah beruntun membentuk kombo, yang mengalikan poin, dan menyusup di antara baris atau menyusuri dinding bisa memberi bola bonus. Bola yang tidak memecahkan apa pun jadi bermuatan, lalu menyambar bata terdekat.",
  blockbusterCredit: "Berdasarkan gim SunView, dan versi X11-nya oleh Mark Wedel.",
};
