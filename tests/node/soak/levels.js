export function randomStage(random) {
  const pick = (codes) => codes[Math.floor(random() * codes.length)];
  const codes = Array.from({ length: 6 }, () => pick("##000111259abejACDEGHILMPRRSTUW%X")).join("");
  const density = random() * 0.6;
  const cells = Array.from({ length: 516 }, (_, cell) => {
    const atSide = cell % 12 === 0 || cell % 12 === 11;
    if (atSide && random() < 0.95) return "#";
    return random() < density ? pick(codes) : " ";
  });
  const [digit, emitter, pad] = [0, 1, 2].map((part) => 3 * Math.floor(random() * 172) + part);
  Object.assign(cells, { [digit]: "9", [emitter]: "^", [pad]: pick("/\\") });
  const pallet = 20 + Math.floor(random() * 80);
  const radius = pallet + Math.floor(random() * 500);
  return { name: "Random", pallet, radius, rows: cells.join("").match(/.{12}/g) };
}

function randomBoard(random) {
  const density = random() ** 3;
  const code = () => (random() < density ? 1 + Math.floor(random() * 8) : 0);
  return { rows: Array.from({ length: 19 }, () => Array.from({ length: 40 }, code).join("")) };
}

/** A setup without its seed. The games take turns. */
export function randomLevels(turn, random) {
  const three = (make) => (random() < 0.8 ? [0, 1, 2].map(() => make(random)) : undefined);
  // A tick of Shotblast costs as much as a hundred of any other game.
  if (turn % 24 === 23) return { game: "shotblast", shot: 1 + Math.floor(random() ** 3 * 3000) };
  const pick = (...rules) => rules[Math.floor(turn / 3) % rules.length];
  if (turn % 3 === 0) {
    const arcade = { rules: "arcade", mixed: random() < 0.5, level: 1 + Math.floor(random() * 15) };
    return { game: "swarf", ...pick({}, arcade) };
  }
  if (turn % 3 === 1) {
    const rules = pick("classic", "arcade");
    return { game: "blockbuster", rules, balls: 50, stages: three(randomStage) };
  }
  const terms = { rules: pick("modern", "arcade", "1990"), speed: 0.5 + random() * 3.5 };
  return { game: "bouscule", balls: 50, ...terms, boards: three(randomBoard) };
}
