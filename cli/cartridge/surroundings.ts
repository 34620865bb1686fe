// What a game might read that differs between one run or machine and the next. While it is being
// checked, each of these is either held still or disturbed on purpose.

import { random } from "../../common/base/random.ts";

/** The standard lets each engine round these in its own way. */
const INEXACT = [
  ...(["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "cbrt", "pow"] as const),
  ...(["sinh", "cosh", "tanh", "asinh", "acosh", "atanh"] as const),
  ...(["exp", "expm1", "log", "log1p", "log2", "log10"] as const),
];

export type Source =
  "Math.random" | "Date" | "performance.now" | `Math.${(typeof INEXACT)[number]}`;

export const SOURCES: Source[] = [
  "Math.random",
  "Date",
  "performance.now",
  ...INEXACT.map((name) => `Math.${name}` as const),
];

/** Engines differ in the last bit, which a game may take hours to notice. This shows at once. */
const ERROR = 1e-6;
const SOME_DAY = Date.UTC(2000, 0, 1);

/** Runs `work` with the `disturbed` sources giving other answers than they do in any other call. */
export async function surroundedBy<Result>(
  disturbed: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const undo: (() => void)[] = [];
  const replace = <Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]) => {
    const before = owner[key];
    undo.push(() => {
      owner[key] = before;
    });
    owner[key] = value;
  };
  const clockOf = (source: Source): (() => number) => {
    let now = SOME_DAY;
    // The step changes every field of a date, and every difference between two.
    return disturbed.includes(source) ? () => (now += 40_000_061_001) : () => now;
  };

  replace(Math, "random", random(disturbed.includes("Math.random") ? 2 : 1));
  replace(performance, "now", clockOf("performance.now"));
  const now = clockOf("Date");
  replace(Date, "now", now);
  replace(
    globalThis,
    "Date",
    new Proxy(Date, {
      construct: (Real, given) => Reflect.construct(Real, given.length > 0 ? given : [now()]),
    }),
  );
  for (const name of INEXACT.filter((name) => disturbed.includes(`Math.${name}`))) {
    const exact: (...values: number[]) => number = Math[name];
    replace(Math, name, (...values: number[]) => {
      const answer = exact(...values);
      return Number.isInteger(answer) ? answer : answer * (1 + ERROR);
    });
  }
  try {
    return await work();
  } finally {
    for (const restore of undo.reverse()) restore();
  }
}
