import type { Table } from "../../kit/languages.ts";

const en = {
  title: "Embed this game",
  about: "Paste this into any page. It plays the same game, with the same finish and levels.",
  fromDisc: "Put phosphor-arcade.js, from the package, beside that page.",
  snippet: "HTML to paste",
  tooOld: "This game needs a newer browser.",
  copy: "Copy",
  copied: "Copied.",
  notCopied: "The text is selected: copy it yourself.",
  close: "Close",
};

export const WORDS: Table<keyof typeof en> = { name: "embed", en };
