// Wasm as ASCII, for worker/wasm/embedded.ts to read. Base64 spells the same bytes three ways by
// where they fall, which hides them from gzip. Here a byte always has the same one or two letters.

/** The letters run from `#`. A byte beyond them is led by `|` or `}`, for once or twice as many. */
const FIRST = 35;
const LETTERS = 88;

/** @param {Uint8Array} bytes */
export function wasmText(bytes) {
  /** @param {number} byte */
  const spell = (byte) => {
    const page = Math.floor(byte / LETTERS);
    const shift = page > 0 ? String.fromCharCode(FIRST + LETTERS + page) : "";
    return shift + String.fromCharCode(FIRST + (byte % LETTERS));
  };
  return { length: bytes.length, text: Array.from(bytes, spell).join("") };
}

export const ALPHABET = { first: FIRST, letters: LETTERS };
