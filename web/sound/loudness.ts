/** The gain for each choice on the Settings page. Each is about twice as loud as the last. */
export const LOUDNESSES = { soft: 0.16, medium: 0.5, loud: 1.4 };
export type Loudness = keyof typeof LOUDNESSES;

/** A name that this release does not know counts as the usual one. */
export const loudnessOf = (name = ""): Loudness =>
  Object.keys(LOUDNESSES).includes(name) ? (name as Loudness) : "medium";
