// What every suite shares: the browsers, the pages' addresses, and measuring in turns.

import { setTimeout as sleep } from "node:timers/promises";
import { measure, SETTLING_MS, WARM_UP_MS, withPage } from "./session.js";

/** @typedef {import("./browsers.js").Kind} Kind */
/** @typedef {import("./session.js").Figures} Figures */
/** @typedef {Record<string, string>} Rows The address of each row's page, by its label. */
/** @typedef {{ game?: string, needsStorm?: boolean, from?: number, isNew?: boolean }} Scene */

/**
 * @typedef {object} Bench
 * @property {(kind: Kind) => Promise<import("playwright-core").Browser>} browser
 * @property {string} ours The address of the page.
 * @property {string} [release] The same, built from an earlier release.
 * @property {Record<string, Scene>} scenes Those that were asked for.
 * @property {number} seconds
 * @property {number} turns
 */

export const EMPTY = "an empty canvas";
/** From a page's loading to the first frame that is counted. */
export const LEAD_IN_SECONDS = (WARM_UP_MS + SETTLING_MS) / 1000;

/**
 * Calls one of the functions that the page has in `probe`.
 * @param {Pick<Bench, "browser">} bench
 * @param {string} site
 * @param {string} call
 * @returns {Promise<any>}
 */
export async function ask({ browser }, site, call) {
  return withPage(await browser("software"), `${site}?way=empty`, (page) =>
    page.evaluate(`probe.${call}`),
  );
}

/**
 * A row for us and, if there is one, a row for the release.
 * @param {Bench} bench
 * @param {string} label
 * @param {(site: string) => string | Promise<string>} queryFor
 * @returns {Promise<Rows>}
 */
export async function besideRelease({ ours, release }, label, queryFor) {
  return {
    [label]: `${ours}?${await queryFor(ours)}`,
    ...(release && { [`${label}, released`]: `${release}?${await queryFor(release)}` }),
  };
}

/**
 * The rows of every scene at its busiest.
 * @param {Bench} bench
 */
export async function sceneRows(bench) {
  /** @type {Rows} */
  const rows = {};
  for (const [name, { needsStorm, from, isNew }] of Object.entries(bench.scenes)) {
    const sides = isNew ? { ...bench, release: undefined } : bench;
    /** @param {string} site */
    const queryFor = async (site) => {
      if (from) return `scene=${name}&from=${from}`;
      const storm = needsStorm && (await findStorm(bench, site));
      return `scene=${name}${storm ? `&seed=${storm.seed}&from=${storm.from}` : ""}`;
    };
    Object.assign(rows, await besideRelease(sides, name, queryFor));
  }
  return rows;
}

/** @type {Map<string, Promise<{ seed: number, from: number, ticks: number, mean: number }>>} */
const storms = new Map();

/**
 * A storm in Shotblast that outlasts a measurement.
 * @param {Bench} bench
 * @param {string} site
 */
export function findStorm(bench, site) {
  const ticks = 10 * Math.ceil(6 * (bench.seconds + LEAD_IN_SECONDS));
  const storm = storms.get(site) ?? ask(bench, site, `findStorm(${ticks})`);
  storms.set(site, storm);
  return storm;
}

/**
 * Measures an empty canvas and then each row, and goes round again for each turn. So a busy spell
 * on the machine shows in every row. Each figure is the median of its turns.
 * @param {Bench} bench
 * @param {Kind} kind
 * @param {Rows} rows
 * @param {Partial<import("./session.js").Plan> & { picture?: (label: string) => string }} [plan]
 * @returns {Promise<Record<string, Figures>>}
 */
export async function inTurns({ browser, ours, seconds, turns }, kind, rows, plan = {}) {
  const all = Object.entries({ [EMPTY]: `${ours}?way=empty`, ...rows });
  /** @type {Figures[][]} */
  const runs = all.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    for (const [at, [label, address]] of all.entries()) {
      await withPage(await browser(kind), address, async (page, devtools) => {
        await sleep(WARM_UP_MS);
        runs[at].push(await measure(page, devtools, { seconds, ...plan }));
        if (plan.picture) await page.screenshot({ path: plan.picture(label) });
      });
    }
  }
  return Object.fromEntries(all.map(([label], at) => [label, mediansOf(runs[at])]));
}

/** @param {Figures[]} runs */
function mediansOf(runs) {
  const medians = { ...runs[0] };
  for (const name of /** @type {(keyof Figures)[]} */ (Object.keys(medians))) {
    const values = runs.map((run) => run[name]).sort((one, other) => one - other);
    medians[name] = (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
  }
  return medians;
}
