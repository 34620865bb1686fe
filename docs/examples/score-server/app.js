// A score board that takes no score on trust: it plays each game again, from its replay.

import { fileURLToPath } from "node:url";
import express from "express";
import { ArcadeError, readReplay, TICKS_PER_SECOND } from "phosphor-arcade/engine";

const GAME = { game: "swarf", rulesVersion: 1 };
/** Half an hour. This, and not its size, bounds the time that one replay can cost. */
const MOST_TICKS = 30 * 60 * TICKS_PER_SECOND;
/** The player's clock may run a little faster than ours. */
const SPARE_SECONDS = 10;
const LONGEST_NAME = 20;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const refusal = (status, message) => Object.assign(new Error(message), { status });

/** `engine` is in a worker, so the server goes on answering while a replay is played. */
export function scoreBoard({ ledger, engine, mostWaiting }) {
  /** The seeds of the replays that the worker has yet to finish. It takes them in order. */
  const waiting = new Set();

  /** The checks that cost nothing come first, and none of them spends the seed. */
  async function submit(name, replay) {
    const { seed } = readReplay(replay).setup;
    const issued = ledger.issuedAt(seed);
    if (!issued || waiting.has(seed)) throw refusal(409, "that seed is unknown, spent or too old");
    if (waiting.size >= mostWaiting) throw refusal(503, "the queue is full; send it again soon");

    // A game cannot have lasted longer than its seed has existed.
    const seconds = (Date.now() - issued) / 1000 + SPARE_SECONDS;
    const maxTicks = Math.min(Math.floor(seconds * TICKS_PER_SECOND), MOST_TICKS);
    waiting.add(seed);
    try {
      const { score } = await engine.verify(replay, { expect: { ...GAME, seed }, maxTicks });
      ledger.record(seed, name, score, replay);
      return score;
    } catch (error) {
      // Otherwise one seed would let a false replay be played again and again.
      if (error.code === "false-replay" || error.code === "bad-replay") ledger.spend(seed);
      throw error;
    } finally {
      waiting.delete(seed);
    }
  }

  const app = express();
  app.use(express.static(here("public")));
  app.use("/arcade", express.static(here("node_modules/phosphor-arcade/dist")));
  app.get("/scores", (_request, response) => response.json(ledger.best()));

  app.post("/setups", (_request, response) => {
    const seed = ledger.issue();
    if (seed === undefined) throw refusal(503, "too many seeds are out; ask again later");
    response.status(201).json({ ...GAME, seed });
  });

  const bytes = express.raw({ type: () => true, limit: "256kb" });
  app.post("/scores", bytes, async ({ query: { name }, body }, response) => {
    if (typeof name !== "string" || name.trim() === "" || name.length > LONGEST_NAME) {
      throw refusal(400, `name must have 1 to ${LONGEST_NAME} letters`);
    }
    response.status(201).json({ score: await submit(name.trim(), body ?? new Uint8Array()) });
  });

  app.use((error, _request, response, _next) => {
    const isOurFault = ["worker-failed", "closed", "internal"].includes(error.code);
    const status = error.status ?? (error instanceof ArcadeError && !isOurFault ? 422 : 500);
    if (status === 500) console.error(error);
    response.status(status).json({ error: status === 500 ? "the server failed" : error.message });
  });
  return app;
}
