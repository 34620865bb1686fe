export const bytesOf = (text, encoding = "utf8") => new Uint8Array(Buffer.from(text, encoding));
export const textOf = (bytes) => Buffer.from(bytes).toString();

/** The ways in which editors and mailers change a text file without meaning to. */
export const DISGUISES = {
  "as it is": (text) => bytesOf(text),
  "with CRLF": (text) => bytesOf(text.replaceAll("\n", "\r\n")),
  "with CR": (text) => bytesOf(text.replaceAll("\n", "\r")),
  "with a byte-order mark": (text) => bytesOf(`\ufeff${text}`),
  "in UTF-16": (text) => bytesOf(`\ufeff${text}`, "utf16le"),
  "in big-endian UTF-16": (text) =>
    new Uint8Array(Buffer.from(`\ufeff${text}`, "utf16le").swap16()),
  "in Latin-1": (text) => bytesOf(text, "latin1"),
  "without its last newline": (text) => bytesOf(text.slice(0, -1)),
  "with blank lines after it": (text) => bytesOf(`${text}\n\n`),
  "with its lines stripped": (text) => bytesOf(text.replace(/ +$/gm, "")),
};

/** A disc image of these files. Its sectors are interleaved, and its files lie back to front. */
export function discOf(files, { extended = false, large = false } = {}) {
  const format = large ? [3, 0x81, 80, 9, 2, 1, 4, 4] : [0, 0, 40, 9, 2, 1, 3, 2];
  const [sides, blockBytes, width] = large ? [2, 2048, 2] : [1, 1024, 1];
  const tracks = format[2] * sides;
  const data = Buffer.alloc(tracks * 4608, 0xe5);
  if (large) data.set(format);
  let [entry, block] = [4608, large ? 340 : 170];
  for (const { name, bytes, user = 0 } of files) {
    const [stem, type = ""] = name.split(".");
    for (let at = 0; at < bytes.length; at += 16_384, entry += 32) {
      const extent = bytes.subarray(at, at + 16_384);
      data.fill(0, entry, entry + 32).write(stem.padEnd(8) + type.padEnd(3), entry + 1);
      Object.assign(data, {
        [entry]: user,
        [entry + 12]: at / 16_384,
        [entry + 15]: Math.ceil(extent.length / 128),
      });
      data[entry + 9] |= 0x80;
      for (let part = 0; part * blockBytes < extent.length; part++, block -= 2) {
        data.writeUIntLE(block, entry + 16 + part * width, width);
        data.set(
          extent.subarray(part * blockBytes, (part + 1) * blockBytes),
          4608 + block * blockBytes,
        );
      }
    }
  }
  const header = Buffer.alloc(256);
  header.write(extended ? "EXTENDED CPC DSK File\r\n" : "MV - CPCEMU Disk-File\r\n");
  header.set([format[2], sides, 0, extended ? 0 : 19], 0x30);
  if (extended) header.fill(19, 0x34, 0x34 + tracks);
  const image = Array.from({ length: tracks }, (_, track) => {
    const head = Buffer.alloc(256);
    head.write("Track-Info\r\n");
    head.set([2, 9], 0x14);
    const sectors = [1, 6, 2, 7, 3, 8, 4, 9, 5].map((id, place) => {
      head.set([0, 0, id, 2, 0, 0, 0, extended ? 2 : 0], 0x18 + place * 8);
      return data.subarray(track * 4608 + (id - 1) * 512).subarray(0, 512);
    });
    return [head, ...sectors];
  });
  return new Uint8Array(Buffer.concat([header, ...image.flat()]));
}
