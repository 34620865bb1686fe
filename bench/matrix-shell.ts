// What a bare shell lacks, and what a big-endian machine needs, to run the scenes.

import { Core } from "../worker/engine/core.ts";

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

/** A copy with the bytes of each 32-bit word reversed. */
function swapped({ buffer, byteOffset, byteLength }: ArrayBufferView): ArrayBuffer {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return bytes.map((_, at) => bytes[at ^ 3]).buffer;
}

// Wasm's memory is little-endian everywhere, while typed arrays follow the machine. The package
// supports only little-endian hosts, so here the words are turned round on their way in and out.
if (new Uint8Array(Uint32Array.of(1).buffer)[0] === 0) {
  const { store } = Core.prototype;
  Object.assign(Core.prototype, {
    int(this: Core, address: number, field: number) {
      return new DataView(this.exports.memory.buffer).getInt32(address + field * 4, true);
    },
    ints(this: Core, address: number, length: number) {
      return new Int32Array(swapped(this.bytes(address, length * 4)));
    },
    floats(this: Core, address: number, length: number) {
      return new Float32Array(swapped(this.bytes(address, length * 4)));
    },
    store(this: Core, data: ArrayBufferView) {
      return store.call(this, data instanceof Uint8Array ? data : new Uint8Array(swapped(data)));
    },
  });
}
