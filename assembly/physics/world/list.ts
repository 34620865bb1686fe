import { allocate, release } from "../../core/blocks";

/** Passes over a list work in lots of this many, and may run past its end to finish one. */
export const LOT = 64;

/** Records of one size. Only `reserve` can fail, so a call reserves before it changes anything. */
@unmanaged
export class List {
  items: usize;
  count: i32;
  capacity: i32;
  itemBytes: usize;
  /** A world's lists are chained, so that releasing them can miss none. */
  earlier: List | null;

  at(index: i32): usize {
    return this.items + usize(index) * this.itemBytes;
  }

  int(index: i32): i32 {
    return load<i32>(this.items + usize(index) * sizeof<i32>());
  }

  setInt(index: i32, value: i32): void {
    assert(index >= 0 && index < this.capacity + LOT);
    store<i32>(this.items + usize(index) * sizeof<i32>(), value);
  }

  pushInt(value: i32): void {
    assert(this.count < this.capacity);
    this.setInt(this.count++, value);
  }

  /** Adds a record, for the caller to fill. */
  push<Record>(): Record {
    assert(this.count < this.capacity);
    return changetype<Record>(this.at(this.count++));
  }

  move(to: i32, from: i32, count: i32): void {
    assert(max(to, from) + count <= this.capacity);
    memory.copy(this.at(to), this.at(from), usize(count) * this.itemBytes);
  }

  /** Makes room for `total` records. Returns false, with nothing changed, if memory is full. */
  reserve(total: i32): bool {
    return total <= this.capacity || this.grow(max(total, this.capacity + (this.capacity >> 1)));
  }

  private grow(capacity: i32): bool {
    const items = allocate(usize(capacity + LOT) * this.itemBytes);
    if (!items) return false;
    memory.copy(items, this.items, usize(this.count) * this.itemBytes);
    release(this.items);
    this.items = items;
    this.capacity = capacity;
    return true;
  }
}
