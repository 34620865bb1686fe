// What the server keeps in SQLite: the seeds that are out, and the scores.

import { randomInt } from "node:crypto";
import Database from "libsql";

/** A game must be sent within a day of its seed. */
const SEED_LIFE_MS = 24 * 60 * 60 * 1000;

export function openLedger(file, mostSeeds) {
  const db = new Database(file);
  db.exec(`
    CREATE TABLE IF NOT EXISTS seeds (seed INTEGER PRIMARY KEY, issued INTEGER NOT NULL);
    CREATE INDEX IF NOT EXISTS oldest ON seeds (issued);
    CREATE TABLE IF NOT EXISTS scores (
      seed INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, score INTEGER NOT NULL, replay BLOB NOT NULL
    );
    CREATE INDEX IF NOT EXISTS best ON scores (score DESC);
  `);
  const run = (sql, ...values) => db.prepare(sql).run(values);
  const get = (sql, ...values) => db.prepare(sql).get(values);
  const oldestLive = () => Date.now() - SEED_LIFE_MS;
  const spend = (seed) => run("DELETE FROM seeds WHERE seed = ?", seed);
  const isTaken = (seed) =>
    get("SELECT 1 FROM seeds WHERE seed = ? UNION SELECT 1 FROM scores WHERE seed = ?", seed, seed);

  return {
    /** A seed that nobody else has, or undefined if too many are out. */
    issue() {
      run("DELETE FROM seeds WHERE issued < ?", oldestLive());
      if (get("SELECT count(*) AS count FROM seeds").count >= mostSeeds) return undefined;
      let seed = randomInt(2 ** 32);
      while (isTaken(seed)) seed = randomInt(2 ** 32);
      run("INSERT INTO seeds VALUES (?, ?)", seed, Date.now());
      return seed;
    },
    /** When a seed was given out, or undefined if it is unknown, spent or too old. */
    issuedAt: (seed) =>
      get("SELECT issued FROM seeds WHERE seed = ? AND issued >= ?", seed, oldestLive())?.issued,
    spend,
    /** In one transaction, so that a crash cannot spend a seed and lose its score. */
    record: db.transaction((seed, name, score, replay) => {
      spend(seed);
      run("INSERT INTO scores VALUES (?, ?, ?, ?)", seed, name, score, replay);
    }),
    best: () =>
      db.prepare("SELECT name, score FROM scores ORDER BY score DESC, rowid LIMIT 10").all(),
    close: () => db.close(),
  };
}
