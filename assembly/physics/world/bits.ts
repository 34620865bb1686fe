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
