// Random worlds and edits, from a seed.

import { randomOf } from "../soak/simulate.js";
import { box, path, star } from "./support.js";

/** Draws numbers for a world. Some worlds get only round ones, which make ties and exact fits. */
export function diceOf(seed) {
  const random = randomOf(seed);
  const isRound = seed % 3 === 0;
  const between = (low, high) => {
    const value = low + (high - low) * random();
    return isRound ? Math.min(Math.max(Math.round(value), low), high) : value;
  };
  const whole = (count) => Math.floor(random() * count);
  return {
    between,
    whole,
    chance: (odds) => random() < odds,
    pick: (...list) => list[whole(list.length)],
  };
}

export function randomOptions({ between, whole, chance, pick }) {
  const [cellWidth, cellHeight] = [between(4, 16), between(4, 12)];
  return {
    columns: 8 + whole(pick(10, 10, 70)),
    rows: 8 + whole(10),
    cellWidth,
    cellHeight,
    radius: pick(0, cellWidth / 2, cellHeight / 2, between(0.5, 3), between(0.5, 9)),
    gravity: pick(0, 0, 0.05, 0.5, -0.25),
    bounce: pick(1, 1, 0.9, 0.5, 0),
    tunnelling: chance(0.25),
    outlines: [
      box(14, 3),
      star(20, 9, 20, 9, 20, 9, 20, 9),
      star(9, 12, 7),
      path(-25, 0, 25, 0),
      path(-12, -9, 0, 9, 12, -9),
    ],
  };
}

export function randomCells({ whole, chance, pick }, { columns, rows }, share) {
  const chosen = Array.from({ length: columns * rows }, (_, cell) => cell).filter(() =>
    chance(share),
  );
  return Int32Array.from(chosen.flatMap((cell) => [cell, pick(1, 1 + whole(9), 255)]));
}

export function randomPlace({ between }, { columns, rows, cellWidth, cellHeight }) {
  return { x: between(0, columns * cellWidth), y: between(0, rows * cellHeight) };
}

export function randomBalls(dice, options, count, speed = dice.pick(0, 1, 5, 5, 40, 900)) {
  const ball = () => [
    ...Object.values(randomPlace(dice, options)),
    dice.between(-speed, speed),
    dice.between(-speed, speed),
  ];
  return Float32Array.from(Array.from({ length: count }, ball).flat());
}

export function randomBody(dice, options, id) {
  const { between, whole, chance, pick } = dice;
  const speed = pick(0, 0.5, 3, 20);
  const body = {
    id,
    outline: whole(options.outlines.length),
    ...randomPlace(dice, options),
    angle: pick(0, between(-4, 4)),
    scale: pick(1, between(0.5, 2)),
    vx: between(-speed, speed),
    vy: between(-speed, speed),
    spin: pick(0, 0, 0.02, -0.2, 2),
    steer: pick(0, 0, 0.8),
    sensor: chance(0.15),
  };
  if (!options.kinds) return body;
  const sometimes = (...values) => (chance(0.2) ? pick(...values) : undefined);
  return {
    ...body,
    outline: pick(body.outline, options.outlines.length - 1),
    bounce: sometimes(0, 0.5, 1),
    friction: sometimes(0, 0.3, 2),
    kick: sometimes(0.5, 3),
    strength: sometimes(1, 5, 500),
    layer: sometimes(2, 3),
    mask: sometimes(1, 2),
  };
}

/** The options with circles and kinds. Some worlds get only kinds that bounce plainly. */
export function withAdditions({ between, chance, pick }, options) {
  const odds = pick(0, 0.2, 0.2);
  const sometimes = (...values) => (chance(odds) ? pick(...values) : undefined);
  const kind = () => ({
    radius: pick(undefined, between(0.5, 3), sometimes(0, 7)),
    bounce: sometimes(0, 0.5, 1),
    friction: sometimes(0.05, 1),
    drag: sometimes(0.01, 0.3),
    maxSpeed: sometimes(2, 30),
    weight: sometimes(0, 2, -1),
    turn: sometimes(0.02, -0.5),
    damage: sometimes(0, 3),
    onHit: sometimes("pierce", "pierce", "vanish"),
    layer: sometimes(2, 3),
    mask: sometimes(1, 2, 6),
    paints: sometimes(1, 2, 4),
    reports: chance(0.3),
  });
  return {
    ...options,
    outlines: [...options.outlines, { circle: between(20, 90) }, { circle: between(2, 9) }],
    kinds: Array.from({ length: pick(1, 2, 4) }, kind),
  };
}

export function randomKinds({ whole }, { kinds }, count) {
  return Uint8Array.from({ length: count }, () => whole(kinds.length));
}

export function randomLayers(dice, options, share) {
  return randomCells(dice, options, share).map((value, at) => (at % 2 ? dice.whole(8) : value));
}
