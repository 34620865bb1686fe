// JavaScript lets each engine round `Math.sin` and its like in its own way. These use only the four
// operations and the square root, which every engine rounds alike. They are right to within 1e-15.

const QUARTER_TURN = Math.PI / 2;
/** A quarter turn in two parts. The first has 33 bits, so a whole multiple of it is exact. */
const QUARTER_HIGH = 1.5707963267341256;
const QUARTER_LOW = 6.077100506506192e-11;
/** Past this many radians that multiple is no longer exact, and the answers lose digits. */
const LARGE_ANGLE = 1e6;

export function sin(angle: number): number {
  return sineAfter(0, angle);
}

export function cos(angle: number): number {
  return sineAfter(1, angle);
}

/** The angle from the x axis to this point, from -π to π. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  let angle = QUARTER_TURN / 2;
  if (down === 0 && across === 0) angle = 0;
  else if (down < across) angle = arctangent(down / across);
  else if (down !== across) angle = QUARTER_TURN - arctangent(across / down);
  if (isNegative(x)) angle = Math.PI - angle;
  return isNegative(y) ? -angle : angle;
}

/** The distance from the origin to this point. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** The sine of an angle and this many more quarter turns. */
function sineAfter(quarters: number, angle: number): number {
  const small = Math.abs(angle) < LARGE_ANGLE ? angle : angle % (2 * Math.PI);
  const nearest = Math.round(small / QUARTER_TURN);
  const rest = small - nearest * QUARTER_HIGH - nearest * QUARTER_LOW;
  const quadrant = (nearest + quarters) & 3;
  const value = quadrant & 1 ? series(rest, 0) : rest * series(rest, 1);
  return quadrant & 2 ? -value : value;
}

/** Taylor's series for an eighth of a turn at most: of the cosine from power 0, or the sine from 1. */
function series(angle: number, firstPower: number): number {
  let sum = 1;
  for (let power = firstPower + 16; power > firstPower; power -= 2) {
    sum = 1 - (sum * angle * angle) / (power * (power - 1));
  }
  return sum;
}

/** For a slope from 0 to 1. Halving the angle once makes its series short. */
function arctangent(slope: number): number {
  const half = slope / (1 + hypot(1, slope));
  let sum = 0;
  for (let power = 41; power > 0; power -= 2) sum = 1 / power - sum * half * half;
  return 2 * half * sum;
}
