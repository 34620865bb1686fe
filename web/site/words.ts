import { en } from "../strings/en.ts";
import { siteEn } from "../strings/site-en.ts";
import { wordsOf } from "../strings/words.ts";

export const words = wordsOf({ ...en, ...siteEn });
