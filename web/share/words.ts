// The words of sharing.

import type { Table } from "../kit/languages.ts";

const en = {
  send: "Send…",
  copy: "Copy",
  copied: "Copied, and ready to paste.",
  linkCopied: "The link is copied.",
  copyLink: "Copy it from the box above.",
  savePicture: "Save the picture",
  copyReplay: "Copy the replay’s link",
  saveFile: "Save the replay",
  longLink:
    "The link has {length} characters, and some chat programs would cut it. A file is safer.",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "share", en };
