// The words of the daily challenge, and of scores to beat.

import type { Table } from "../kit/languages.ts";

const en = {
  daily: "Daily challenge",
  dailyAbout: "The same game for everyone, and a new one at your midnight.",
  streak: "Streak {days}",
  todaysBest: "Today {score}",
  leave: "Leave the challenge",

  beat: "Beat {score}",
  setBy: "From {name}",
  toBeat: "To beat",
  rival: "Rival",
  won: "You beat {goal} by {points}",
  short: "{points} short of {goal}",
  tied: "A tie",
  dareLine: "Beat this: {score} at {game}",

  damaged: "This challenge is damaged, or was cut short.",
  newer: "This challenge needs a newer version of the arcade.",
  otherGame: "This challenge is for another game: {game}.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "challenge", en };
