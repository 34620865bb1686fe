import type { Tables } from "../tables.ts";

export const challenge: Tables["challenge"] = {
  daily: "Tantangan harian",
  dailyAbout: "Permainan yang sama untuk semua, dan yang baru tiap tengah malam waktumu.",
  streak: "Runtun {days}",
  todaysBest: "Hari ini {score}",
  leave: "Keluar dari tantangan",

  beat: "Lewati {score}",
  setBy: "Dari {name}",
  toBeat: "Target",
  rival: "Lawan",
  won: "Unggul {points} dari {goal}",
  short: "Kurang {points} dari {goal}",
  tied: "Seri",
  dareLine: "Kalahkan ini: {score} di {game}",

  damaged: "Tantangan ini rusak atau terpotong.",
  newer: "Tantangan ini perlu versi yang lebih baru.",
  otherGame: "Tantangan ini untuk gim lain: {game}.",
};
