/// <reference path="./types.d.ts" />

/** With fewer samples, even their whole range is less than 95% sure to hold the true median. */
export const FEWEST_SAMPLES = 6;

/** Samples in rising order, and what can be said from them without assuming how they spread. */
export class Samples {
  private readonly sorted: f64[];

  constructor(values: f64[]) {
    this.sorted = values.slice().sort((a: f64, b: f64): i32 => (a < b ? -1 : a > b ? 1 : 0));
  }

  get median(): f64 {
    const count = this.sorted.length;
    return (this.sorted[(count - 1) >> 1] + this.sorted[count >> 1]) / 2;
  }

  /** The least sample that `share` of them do not exceed. */
  percentile(share: f64): f64 {
    return this.sorted[(Math.ceil(share * this.sorted.length) as i32) - 1];
  }

  /** The ends of the 95% confidence interval of the median. */
  get low(): f64 {
    return this.sorted[this.outliers()];
  }

  get high(): f64 {
    return this.sorted[this.sorted.length - 1 - this.outliers()];
  }

  /** Half that interval, in percent of the median. */
  get margin(): f64 {
    return Math.round((500 * (this.high - this.low)) / this.median) / 10;
  }

  /** How many samples to leave out at each end. Each is below the true median by a coin's toss. */
  private outliers(): i32 {
    const count = this.sorted.length;
    let chance = Math.pow(0.5, count);
    let atMost = chance;
    let left = 0;
    while (true) {
      chance = (chance * (count - left)) / (left + 1);
      atMost += chance;
      if (atMost > 0.025) return left;
      left++;
    }
  }
}

export function geometricMean(values: f64[]): f64 {
  let sum: f64 = 0;
  for (let at = 0; at < values.length; at++) sum += Math.log(values[at]);
  return Math.exp(sum / values.length);
}

/** Rounds a number above 0 to this many figures. */
export function significant(value: f64, figures: i32 = 4): f64 {
  const places = ((figures - 1) as f64) - Math.floor(Math.log10(value));
  const scale = Math.round(Math.pow(10, Math.abs(places)));
  return places > 0 ? Math.round(value * scale) / scale : Math.round(value / scale) * scale;
}

/** What a result says of one runner's samples. */
export class Rates {
  readonly rate: f64;
  readonly low: f64;
  readonly high: f64;
  readonly margin: f64;
  readonly samples: f64[];

  constructor(samples: f64[]) {
    const sorted = new Samples(samples);
    this.rate = significant(sorted.median);
    this.low = sorted.low;
    this.high = sorted.high;
    this.margin = sorted.margin;
    this.samples = samples.slice();
  }
}
