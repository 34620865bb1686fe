import { Pointer } from "../../../assembly/core/arrays";

export function pointerTo<Item>(list: ArrayBufferView): Pointer<Item> {
  return changetype<Pointer<Item>>(list.dataStart);
}

/** A list of this length. Nothing is ever freed, so it is `spent` itself if that has the room. */
export function resized<List extends ArrayBufferView>(spent: List, length: i32): List {
  const bytes = length * sizeof<valueof<List>>();
  const list = bytes > spent.buffer.byteLength ? instantiate<List>(length + (length >> 2)) : spent;
  store<i32>(changetype<usize>(list), bytes, offsetof<ArrayBufferView>("byteLength"));
  return list;
}

/** Copies a list out of the core, as the package does. */
export function copied<List extends ArrayBufferView>(spent: List, from: usize, length: i32): List {
  const list = resized(spent, length);
  memory.copy(list.dataStart, from, list.byteLength);
  return list;
}
