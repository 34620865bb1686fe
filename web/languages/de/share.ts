import type { Tables } from "../tables.ts";

export const share: Tables["share"] = {
  send: "Senden…",
  copy: "Kopieren",
  copied: "Kopiert, bereit zum Einfügen.",
  linkCopied: "Der Link ist kopiert.",
  copyLink: "Kopiere ihn aus dem Feld oben.",
  savePicture: "Bild sichern",
  copyReplay: "Link zum Replay kopieren",
  saveFile: "Replay sichern",
  longLink:
    "Der Link hat {length} Zeichen, und manche Chats würden ihn kürzen. Eine Datei ist sicherer.",
};
