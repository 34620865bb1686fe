/** A fixed game that uses keys, pointer and fire, and owes nothing to the pilot. */
export const scriptedInputs = (ticks) =>
  Array.from({ length: ticks }, (_, tick) => {
    const fire = tick % 7 < 4;
    if (tick % 900 >= 600) return { fire, x: ((tick * 3) % 1000) / 1000 };
    return { fire, left: tick % 170 < 70, right: tick % 170 >= 95 };
  });

/** What 3,000 scripted ticks of Swarf's first rules give on seed 1990, everywhere and for ever. */
export const PINNED = {
  setup: { game: "swarf", seed: 1990, rulesVersion: 1 },
  ticks: 3000,
  hash: "4b695dc7534aa5f7",
};
