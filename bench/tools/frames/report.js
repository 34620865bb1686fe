/** @typedef {import("./session.js").Figures} Figures */

/** @param {string} label @param {string} figures @param {boolean} [met] */
export function report(label, figures, met) {
  const verdict = met === undefined ? "" : met ? "met" : "MISSED";
  console.log(`  ${label.padEnd(26)}${figures.padEnd(66)}${verdict}`);
}

/** @param {number} share */
export const percent = (share) => `${share.toFixed(1)}%`;
/** @param {number} time */
export const ms = (time) => `${time.toFixed(2)} ms`;
/** @param {number} value */
const whole = (value) => value.toFixed(0);

/** @type {Record<keyof Figures, [heading: string, format: (value: number) => string]>} */
const COLUMNS = {
  dropped: ["dropped", percent],
  late: ["late calls", percent],
  main: ["main", ms],
  all: ["all threads", ms],
  worst: ["worst frame", ms],
  worstLessCompiler: ["… less JIT", ms],
  raster: ["page raster", ms],
  bakes: ["bakes", whole],
  padPolls: ["pad polls/s", whole],
  calls: ["calls", whole],
  kilobytes: ["KB handed", whole],
  uneven: ["not 1 tick", percent],
  guessed: ["guessed", percent],
  latency: ["key to draw", ms],
};

/**
 * @param {string} title
 * @param {Record<string, Figures>} rows
 * @param {(keyof Figures)[]} columns
 */
export function printTable(title, rows, columns) {
  /** @param {string} label @param {string[]} cells */
  const line = (label, cells) =>
    console.log(label.padEnd(28) + cells.map((cell) => cell.padStart(13)).join(""));
  console.log(`\n${title}`);
  line(
    "",
    columns.map((column) => COLUMNS[column][0]),
  );
  for (const [label, figures] of Object.entries(rows)) {
    line(
      `  ${label}`,
      columns.map((column) => COLUMNS[column][1](figures[column])),
    );
  }
}
