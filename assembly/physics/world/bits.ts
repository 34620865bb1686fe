/** Bits are listed this many at a time, to save branches, so a list needs as much room to spare. */
export const OVERRUN = 8;

/**
 * Lists a word's set bits as i32s from `at` on, each as `first` plus its place. Returns the end.
 */
export function listBits(word: u64, first: i32, at: usize): usize {
  const end = at + usize(popcnt(word)) * sizeof<i32>();
  for (let rest = word, to = at; rest; to += OVERRUN * sizeof<i32>()) {
    rest = listTwo(rest, first, to);
    rest = listTwo(rest, first, to + 2 * sizeof<i32>());
    rest = listTwo(rest, first, to + 4 * sizeof<i32>());
    rest = listTwo(rest, first, to + 6 * sizeof<i32>());
  }
  return end;
}

/** Returns the bits that are left. */
function listTwo(word: u64, first: i32, at: usize): u64 {
  const rest = word & (word - 1);
  store<i32>(at, first + i32(ctz(word)));
  store<i32>(at, first + i32(ctz(rest)), sizeof<i32>());
  return rest & (rest - 1);
}

/** For each set of four bits, the places of those that are set, as four i32s. */
const SET_LANES = memory.data(ASC_FEATURE_SIMD ? 16 * 16 : 1, 16);
for (let bits = 0; ASC_FEATURE_SIMD && bits < 16; bits++) {
  for (let lane = 0, rest = bits; rest; lane++, rest &= rest - 1)
    store<i32>(SET_LANES + 16 * bits + 4 * lane, ctz(rest));
}

/** The same as `listBits`, for a bit from each of a set of lanes. It takes no branch. */
export function listLanes(bits: i32, first: i32, at: usize): usize {
  if (ASC_FEATURE_SIMD)
    v128.store(at, i32x4.add(v128.load(16 * bits, SET_LANES), i32x4.splat(first)));
  else store<i32>(at, first);
  return at + usize(ASC_FEATURE_SIMD ? popcnt(bits) : bits) * sizeof<i32>();
}
