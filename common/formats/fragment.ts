// Finds our part of an address that a chat or mail program has passed on.

/** Percent escapes, however often applied, and HTML's escapes. */
const ESCAPE = /%(?:25)*([0-7][\da-f])|&#x([2-7][\da-f]);|&#(\d{2,3});/gi;
/** Markdown's backslashes, and the marks by which a long line is broken or may be. */
const NOISE = /\n>+|[\\\s\u00ad\u200b]|%C2%AD|%E2%80%8B/gi;

/** What follows `#key=` in an address or a fragment, or `undefined` if it has no such part. */
export function fragmentOf(link: string, key: string): string | undefined {
  const plain = link
    .replace(ESCAPE, (_, percent, hex, decimal) =>
      String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(percent ?? hex, 16)),
    )
    .replace(NOISE, "");
  const at = plain.indexOf(`#${key}=`);
  return at < 0 ? undefined : plain.slice(at + key.length + 2);
}
