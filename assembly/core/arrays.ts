// Arrays in memory that we lay out ourselves. The checked build holds an index into a `StaticArray`
// to the length in the word before it, so only `new`, a literal or `arrayAt` may make one.

/** The room to leave before an array of `arrayAt`, for its length. */
export const ARRAY_HEADER_BYTES: usize = sizeof<u32>();

/** The array of `length` items that follows the header at `address`. */
export function arrayAt<Item>(address: usize, length: i32): StaticArray<Item> {
  if (!ASC_NO_ASSERT) store<u32>(address, length * sizeof<Item>());
  return changetype<StaticArray<Item>>(address + ARRAY_HEADER_BYTES);
}

/** Items with no length of their own: the fields of a record, or a list that the host has checked. */
@unmanaged
export class Pointer<Item> {
  @inline
  @operator("[]")
  get(index: i32): Item {
    return load<Item>(changetype<usize>(this) + (usize(index) << alignof<Item>()));
  }

  @inline
  @operator("[]=")
  set(index: i32, item: Item): void {
    store<Item>(changetype<usize>(this) + (usize(index) << alignof<Item>()), item);
  }
}
