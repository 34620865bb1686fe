import fc from "fast-check";

// Every property test of the workshop imports this file, and so runs the same cases each time.
fc.configureGlobal({ seed: 1 });

const exactly = (length) => ({ minLength: length, maxLength: length });
const name = fc.string({ unit: "binary", minLength: 1, maxLength: 40 });

/** A seed stands for the cells, which are too many to shrink one by one. */
export function rowsOf(codes, columns, rows) {
  return fc.integer({ min: 1, max: 2 ** 31 - 2 }).map((first) => {
    let seed = first;
    const code = () => {
      seed = (seed * 48271) % (2 ** 31 - 1);
      return codes[seed % codes.length];
    };
    return Array.from({ length: rows }, () => Array.from({ length: columns }, code).join(""));
  });
}

export const stageRows = rowsOf(" #0123456789abcdejACDEGHILMPRSTUW%X", 12, 42).map((rows) => [
  ...rows,
  "/^          ",
]);

const stage = fc.record({
  name,
  pallet: fc.integer({ min: 1, max: 1000 }),
  radius: fc.integer({ min: 1000, max: 1_000_000 }),
  rows: stageRows,
});
const board = fc.record({ name, rows: rowsOf("012345678", 40, 19) }, { requiredKeys: ["rows"] });
const patterns = fc.array(fc.array(fc.nat(255), exactly(8)), exactly(8));
const some = (level) => fc.array(level, { minLength: 1, maxLength: 12 });

export const sets = fc.oneof(
  fc.record({ name, stages: some(stage) }),
  fc.record({ name, boards: some(board), patterns }, { requiredKeys: ["name", "boards"] }),
);
