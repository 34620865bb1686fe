// What a bare shell lacks to run the scenes.

const shell = globalThis as Record<string, unknown>;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

shell.console ??= { log: shell.print };
shell.atob ??= (text: string): string => {
  let [bytes, bits, held] = ["", 0, 0];
  for (const digit of text.replace(/=+$/, "")) {
    bits = (bits << 6) | BASE64.indexOf(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += String.fromCharCode((bits >> held) & 0xff);
  }
  return bytes;
};

shell.TextEncoder ??= class {
  encode(text: string): Uint8Array {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  }
  encodeInto(text: string, target: Uint8Array): void {
    target.set(this.encode(text));
  }
};
