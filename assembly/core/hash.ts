import { Pointer } from "./arrays";

/** A 64-bit running hash of the fields that a game feeds it. Replays store its results. */
@unmanaged
export class Hash {
  state: u64;

  reset(): void {
    this.state = 0xcbf29ce484222325;
  }

  word(value: u64): void {
    const mixed = (this.state ^ value) * 0x9e3779b97f4a7c15;
    this.state = mixed ^ (mixed >> 32);
  }

  int(value: i32): void {
    this.word(u64(i64(value)));
  }

  /** Never cast an i32 field to call this. Where Binaryen inlines it, it keeps the field's sign. */
  unsigned(value: u32): void {
    this.word(u64(value));
  }

  /** `count` is a multiple of four. */
  bytes(values: StaticArray<u8>, count: i32): void {
    assert(count % 4 === 0, "bytes are hashed in whole words");
    const words = changetype<Pointer<i32>>(values);
    for (let at = 0; at < count / 4; at++) this.int(words[at]);
  }

  float(value: f32): void {
    assert(!isNaN(value), "the state holds a NaN, whose bits differ between processors");
    this.unsigned(reinterpret<u32>(value));
  }
}
