import type { Tables } from "../tables.ts";
import { arcade } from "./arcade.ts";

export const swarf: Tables["swarf"] = {
  ...arcade,
  swarf: "Swarf",
  swarfHelp: "{@left*} dan {@right*} menggerakkan, {@fire} menembak, {@start} memulai dan menjeda.",
  swarfKeys: "{@left} {@right} gerak · {@fire} tembak · {@start} mulai · {@menu} bantuan",
  swarfTouch: "Geser; ketuk untuk menembak",
  swarfBlurb: "Mur dan baut terlepas dan bergerak turun. Tembak sebelum pelindungmu habis.",

  wave: "Babak",
  waveNumber: "Babak {number}",
  waveCleared: "Babak tuntas",
  hit: "Kena",
  rammed: "Ditabrak",
  overrun: "Diserbu",

  legendWingNut: "Mur kupu-kupu: 30 poin",
  legendHexNut: "Mur: 20 poin",
  legendBolt: "Baut: 10 poin",
  legendSpanner: "Kunci pas: 50 sampai 300 poin",
  legendCurl: "Serpih logam: hindari",

  rulesClassic: "Klasik",
  accuracy: "Akurasi",
  percent: "{percent}%",
  knockedOut: "Dijatuhkan",
  shortOfWave: "{count} lagi ke babak {wave}",
  graze: "Nyaris! {points}",
  extraLife: "Nyawa bonus",

  wingNut: "Mur kupu-kupu: menukik. Saat terbang, poinnya ganda.",
  hexNut: "Mur: menjatuhkan serpih.",
  bolt: "Baut: menjatuhkan serpih.",
  washer: "Ring: berkelok, dan tipis saat miring.",
  lockNut: "Mur kunci: menyerang setelah sekali kena, jatuh setelah dua.",
  screw: "Sekrup: membidik, lalu mengebor balok.",
  spring: "Pegas: memantul. Lewat di bawahnya.",
  rivet: "Keling: pecah ke dua sisi. Tetap di bawahnya.",
  capNut: "Mur topi: tunggu kubahnya berbalik.",
  starWasher: "Ring bintang: melempar tiga percikan.",
  coupling: "Kopling: terbelah jadi dua mur.",
  cog: "Roda gigi: tembus pelatnya, lalu hancurkan agar mesin berhenti.",
  nozzle: "Nosel: memercik sampai kamu hancurkan.",
  saw: "Gergaji: memantul di rel.",
  hammer: "Palu: jatuh di tempatmu. Menyingkirlah.",
  hopper: "Corong: melepas mur kupu-kupu.",
  spark: "Percikan: hindari",
  spanner: "Kunci pas: tembak, lalu tangkap alat yang jatuh.",
  fan: "Kipas: tiga pasak sekaligus.",
  punch: "Penitik: pasak menembus.",
  oil: "Oli: tembakan cepat.",
  guard: "Perisai: menahan satu serangan.",
  spare: "Serep: tambah satu nyawa. Jatuh dari mesin yang hancur.",
};

export const swarfHelp: Tables["swarfHelp"] = {
  swarfPointer:
    "Geser di mana saja untuk bergerak. Ketuk untuk menembak, atau tahan untuk terus menembak.",
  swarfRules:
    "Jatuhkan semua mur dan baut sebelum mencapai garis putus-putus. Yang menukik bernilai ganda. Balok melindungimu sampai terkikis habis.",
  swarfArcade:
    "Tuntaskan tiap babak. Tembakan yang kena berturut-turut mengalikan poinmu hingga lima kali, dan yang meleset memangkas kombo jadi separuh. Musuh yang terbang bernilai ganda, dan ganda lagi di dekatmu. Tiap babak kelima adalah mesin. Kamu mendapat nyawa pada 5.000 poin, dan tiap kali angka itu berlipat dua.",
  swarfCredit: "Berdasarkan Swarf dari Tactile UI Kit.",
};
