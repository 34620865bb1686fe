// Memory without a collector. Released blocks lie on one list in order of address, and neighbours
// merge, so what one large kernel gave back can serve many small ones, and the reverse.

/** Just before each block: its span, which is the distance to where the next block would be. */
const HEADER_BYTES: usize = sizeof<usize>();
const PAGE_BYTES: usize = 0x10000;
/** A sweep reads up to a row beyond a game's cells, and ignores it. That read must not trap. */
const SPARE_BYTES: usize = 1024;
/** The runtime's heap traps on a request of 1 GB. */
const MOST_BYTES: usize = 0x3fff0000;
/** JavaScript would read an address above 2 GB as negative. */
const MOST_PAGES = 0x8000;

/**
 * The checked build follows each block with a guard, and ends the span with the block's size. A write
 * past the end spoils the guard. It fills a released block too, so that a stale read shows.
 */
const GUARD_BYTES: usize = 16;
const TRAILER_BYTES: usize = ASC_NO_ASSERT ? 0 : GUARD_BYTES + sizeof<usize>();
const FILLER: u8 = 0xa5;

/** A released block. Its first word links it to the next. */
@unmanaged
class Gap {
  next: usize;
}

/** Stands before the first gap. */
const GAPS = changetype<Gap>(memory.data(offsetof<Gap>()));

/** Returns `bytes` of zeroed memory, aligned for 128-bit loads, or 0 if memory cannot grow. */
export function allocate(bytes: usize): usize {
  if (bytes > MOST_BYTES) return 0;
  const span = aligned(HEADER_BYTES + bytes + TRAILER_BYTES);
  const block = take(span);
  if (!block) return 0;
  setSpan(block, span);
  memory.fill(block, 0, bytes);
  if (!ASC_NO_ASSERT) {
    memory.fill(block + bytes, FILLER, GUARD_BYTES);
    store<usize>(sizeAddress(block), bytes);
  }
  return block;
}

/** Asserts that a block is in use, and that nothing was written just past its end. */
export function checkBlock(block: usize): void {
  if (ASC_NO_ASSERT) return;
  const bytes = load<usize>(sizeAddress(block));
  assert(bytes < spanOf(block), "this is no block, or it was released");
  for (let at: usize = 0; at < GUARD_BYTES; at++) {
    assert(load<u8>(block + bytes + at) === FILLER, "something wrote past the end of a block");
  }
}

/** Ignores 0, so that a caller can release all that it asked for, whether it got it or not. */
export function release(block: usize): void {
  if (!block) return;
  checkBlock(block);
  if (!ASC_NO_ASSERT) memory.fill(block, FILLER, spanOf(block) - HEADER_BYTES);
  let before = GAPS;
  while (before.next && before.next < block) before = changetype<Gap>(before.next);
  changetype<Gap>(block).next = before.next;
  before.next = block;
  mergeWithNext(block);
  if (before !== GAPS) mergeWithNext(changetype<usize>(before));
}

/** A record that lies inside another. Blocks hold offsets, not addresses, so a copy is whole. */
export function partOf<Part, Owner>(owner: Owner, offset: usize): Part {
  return changetype<Part>(changetype<usize>(owner) + offset);
}

/** Where the next part may start after `bytes`. */
export function aligned(bytes: usize): usize {
  return (bytes + 15) & ~15;
}

/** Cuts `span` from the first gap that holds it. A gap at the heap's top is lengthened to fit. */
function take(span: usize): usize {
  let before = GAPS;
  for (let block = before.next; block; block = before.next) {
    const gap = changetype<Gap>(block);
    const room = spanOf(block);
    if (room > span) {
      const rest = block + span;
      setSpan(rest, room - span);
      changetype<Gap>(rest).next = gap.next;
      before.next = rest;
      return block;
    }
    if (room === span || (!gap.next && block + room === heapTop() && extend(span - room))) {
      before.next = gap.next;
      return block;
    }
    before = gap;
  }
  return extend(span);
}

/** Takes `span` from the runtime's heap. Left to grow memory itself, that would double it or trap. */
function extend(span: usize): usize {
  const pages = i32((heapTop() + span + SPARE_BYTES) / PAGE_BYTES) + 1;
  const more = pages - memory.size();
  if (pages > MOST_PAGES || (more > 0 && memory.grow(more) < 0)) return 0;
  return heap.alloc(span - HEADER_BYTES);
}

/** Where the heap would put its next block. */
function heapTop(): usize {
  const top = heap.alloc(0);
  heap.free(top);
  return top;
}

function mergeWithNext(block: usize): void {
  const gap = changetype<Gap>(block);
  const next = gap.next;
  if (block + spanOf(block) !== next) return;
  setSpan(block, spanOf(block) + spanOf(next));
  gap.next = changetype<Gap>(next).next;
}

function sizeAddress(block: usize): usize {
  return block + spanOf(block) - HEADER_BYTES - sizeof<usize>();
}

function spanOf(block: usize): usize {
  return load<usize>(block - HEADER_BYTES);
}

function setSpan(block: usize, span: usize): void {
  store<usize>(block - HEADER_BYTES, span);
}
