import { aligned, allocate } from "../../core/blocks";
import { List } from "./list";

/** Hands out the parts of one block, so that there is one thing to fail and one to release. */
@unmanaged
export class Parts {
  next: usize;
  end: usize;
  /** The list that was taken last. */
  lists: List | null;

  /** Returns null if memory is full. The first part taken is the block itself. */
  static allocate(bytes: usize): Parts | null {
    const parts = changetype<Parts>(memory.data(offsetof<Parts>()));
    parts.next = allocate(bytes);
    parts.end = parts.next + bytes;
    parts.lists = null;
    return parts.next ? parts : null;
  }

  bytes(count: usize): usize {
    const part = this.next;
    this.next += aligned(count);
    assert(this.next <= this.end);
    return part;
  }

  take<Part>(): Part {
    return changetype<Part>(this.bytes(offsetof<Part>()));
  }

  list(itemBytes: usize): List {
    const list = this.take<List>();
    list.itemBytes = itemBytes;
    list.earlier = this.lists;
    this.lists = list;
    return list;
  }
}

/** What `take` uses up. */
export function partBytes<Part>(): usize {
  return aligned(offsetof<Part>());
}
