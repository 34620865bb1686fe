/** In the alphabet for addresses, and unpadded. */
export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 4096) {
    text += String.fromCharCode(...bytes.subarray(at, at + 4096));
  }
  return btoa(text).replace(/[+/=]/g, (mark) => (mark === "+" ? "-" : mark === "/" ? "_" : ""));
}

export function isBase64(text: string): boolean {
  return !/[^\w-]/.test(text) && text.length % 4 !== 1;
}

export function fromBase64(text: string): Uint8Array | undefined {
  if (!isBase64(text)) return undefined;
  const letters = atob(text.replace(/[-_]/g, (mark) => (mark === "-" ? "+" : "/")));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
