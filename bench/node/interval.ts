/** A ratio, with its 95% confidence interval. */
export interface Interval {
  ratio: number;
  low: number;
  high: number;
}

/**
 * Hodges and Lehmann's estimate from six ratios or more: the median of the geometric means of all their
 * pairs. With few ratios, one stray widens this interval much less than that of a plain median. It
 * assumes that a ratio is as likely to be too high by some factor as too low by it.
 */
export function intervalOf(ratios: number[]): Interval {
  const means = ratios
    .flatMap((one, at) => ratios.slice(at).map((other) => Math.sqrt(one * other)))
    .sort((one, other) => one - other);
  // The normal approximation to Wilcoxon's signed ranks says how many to leave out at each end.
  const spread = Math.sqrt((means.length * (2 * ratios.length + 1)) / 12);
  const out = Math.floor(means.length / 2 - 1.96 * spread - 0.5);
  return { ratio: means[means.length >> 1], low: means[out], high: means[means.length - 1 - out] };
}
