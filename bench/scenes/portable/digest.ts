/** A 64-bit hash of lists of numbers. It takes values and not bytes, so byte order plays no part. */
export function hashOf<List extends ArrayLike<f64>>(lists: List[]): string {
  const digest = new Digest();
  for (let index = 0; index < lists.length; index++) {
    const list = lists[index];
    digest.add(list.length);
    for (let at = 0; at < list.length; at++) digest.add(list[at]);
  }
  return digest.text();
}

class Digest {
  private readonly bits: DataView = new DataView(new ArrayBuffer(8));
  private high: i32 = 0x11c9dc5;
  private low: i32 = 0x2545f491;

  add(value: f64): void {
    this.bits.setFloat64(0, value);
    const high = Math.imul(this.high ^ this.bits.getInt32(0), 0x1e3779b1) as i32;
    this.low = Math.imul(this.low ^ this.bits.getInt32(4) ^ (high >>> 15), 0x45ebca6b) as i32;
    this.high = high ^ (this.low >>> 13);
  }

  text(): string {
    return hexOf(this.high) + hexOf(this.low);
  }
}

function hexOf(word: i32): string {
  return (
    (word >>> 16).toString(16).padStart(4, "0") + (word & 0xffff).toString(16).padStart(4, "0")
  );
}
