// The PCW's character set, for the name in a record.

import {
  beforeEnd,
  decodeText,
  decodeUtf8,
  END_OF_FILE,
  encodeText,
  utf16Of,
} from "../../formats/text.ts";

const FIRST_UPPER = 0xa0;
const UPPER = [
  "ªº°£©¶§†¼½¾«»₧¿¡",
  "ƒ¢¨´ˆ‰⅛⅜⅝⅞ß○•¥®™",
  "ÁÉÍÓÚÂÊÎÔÛÀÈÌÒÙŸ",
  "ÄËÏÖÜÇÆÅØÑÃÕ≥≤≠≈",
  "áéíóúâêîôûàèìòùÿ",
  "äëïöüçæåøñãõ⇒⇐⇔≡",
].join("");

/**
 * French and Spanish machines put their own letters in place of some signs, and a file does not
 * say which machine wrote it. A sign is read as a letter only where it stands as that letter would.
 */
const NATIONAL: [sign: RegExp, letter: string][] = [
  [/\{(?=[a-z])|([a-z}])\{/gi, "é"],
  [/([a-z])\}/gi, "è"],
  [/([a-z])\\(?=[aou])/g, "ç"],
  [/([a-zé])@(?![\w.])/g, "à"],
  [/([A-Z])\\(?=[AEIOU])/g, "Ñ"],
  [/([aeiou])\|(?=[aeiou])/gi, "ñ"],
];
/** Braces round a whole word are braces. */
const BRACED = /(^|\s)\{[^{}]*\}(\s|$)/;

/**
 * Only CP/M ends a file with its mark, so any other file is ordinary text. So is one in UTF-8,
 * which we write for a name that the PCW cannot spell.
 */
export function decodePcwText(file: string, bytes: Uint8Array): string {
  const text = decodeText(file, bytes);
  if (utf16Of(bytes) || !bytes.includes(END_OF_FILE)) return text;
  const body = beforeEnd(bytes);
  if (body.every((byte) => byte < 0x80)) return withNationalLetters(text);
  if (decodeUtf8(body) !== undefined) return text;
  const letters = Array.from(
    body,
    (byte) => UPPER[byte - FIRST_UPPER] ?? String.fromCharCode(byte),
  );
  return letters.join("").replace(/\r\n?/g, "\n");
}

export function encodePcwText(text: string): Uint8Array {
  const composed = text.normalize();
  const codes = Array.from(composed, (letter) =>
    letter < "\x80" ? letter.charCodeAt(0) : FIRST_UPPER + UPPER.indexOf(letter),
  );
  const bytes = Uint8Array.from(codes);
  const isSpelt = Array.from(composed).every((letter) => letter < "\x80" || UPPER.includes(letter));
  // A few pairs of the PCW's signs are valid UTF-8 by chance, and would be read as that.
  return isSpelt && decodeUtf8(bytes) === undefined ? bytes : encodeText(text);
}

function withNationalLetters(text: string): string {
  if (BRACED.test(text)) return text;
  return NATIONAL.reduce((named, [sign, letter]) => named.replace(sign, `$1${letter}`), text);
}
