// What storage costs, in a real browser, on the largest set that a game takes.

import { MOST_LEVELS } from "../../../common/engine/saves.ts";
import { ourStages } from "../../../common/games/blockbuster/stages.ts";
import { settleSetup } from "../../../common/games/setups.ts";
import { Autosave } from "../../../web/play/autosave.ts";
import type { Opened } from "../../../web/play/opening.ts";
import { writeBackup } from "../../../web/storage/backup.ts";
import { deleteRemoved, listLibrary, remove, roomInUse } from "../../../web/storage/library.ts";
import { logGame } from "../../../web/storage/log.ts";
import { openStore } from "../../../web/storage/open.ts";
import { PageStorage } from "../../../web/storage/page-storage.ts";
import { keepReplay } from "../../../web/storage/replays.ts";
import { readBest } from "../../../web/storage/score-board.ts";
import { keepBrought } from "../../../web/storage/set-keeping.ts";
import { Store } from "../../../web/storage/store.ts";
import { type Input, loadEngine, TICKS_PER_SECOND } from "../../../worker/entries/engine.ts";

const GAMES = 1000;
const AUTOSAVES = 41;
const MINUTE = 60 * TICKS_PER_SECOND;

const stagesOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ ...ourStages()[at % 20], name: `Stage ${at}` }));

/** A pointer that never rests is the dearest input: a byte a tick. */
const pointer = (ticks: number): Input[] =>
  Array.from({ length: ticks }, (_, tick) => ({ fire: true, x: 0.5 + 0.3 * Math.sin(tick / 40) }));

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(0)} kB`;

async function timed(work: () => unknown): Promise<string> {
  const start = performance.now();
  await work();
  return `${(performance.now() - start).toFixed(0)} ms`;
}

async function autosaves(store: Store, levels: number, minutes: number): Promise<string> {
  const setup = settleSetup({ game: "blockbuster", seed: 1, stages: stagesOf(levels) });
  const opened = { opening: { role: "player" }, setup, played: pointer(minutes * MINUTE) };
  const autosave = new Autosave(store, { origin: "bench", seat: 0 }, "run", opened as Opened);
  const times: number[] = [];
  while (times.length < AUTOSAVES) {
    autosave.push(pointer(2.5 * TICKS_PER_SECOND));
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    if (autosave.isOurs) autosave.write({ tick: 0, score: 0, scored: true });
    times.push(performance.now() - start);
  }
  if (!(await store.settled())) throw new Error("the autosave was refused");
  autosave.discard();
  times.sort((one, other) => one - other);
  return `median ${times[AUTOSAVES >> 1].toFixed(1)} ms, worst ${times[AUTOSAVES - 1].toFixed(1)} ms`;
}

export async function measure(): Promise<string[][]> {
  const store = new Store();
  await openStore(store);
  const rows: string[][] = [];
  for (const [levels, minutes] of [
    [1, 1],
    [MOST_LEVELS, 1],
    [MOST_LEVELS, 10],
    [MOST_LEVELS, 60],
  ]) {
    rows.push([
      `Autosave: ${levels} stages, ${minutes} min`,
      await autosaves(store, levels, minutes),
    ]);
  }

  const stages = stagesOf(MOST_LEVELS);
  keepBrought(store, "blockbuster", "Large", { stages });
  const game = (await loadEngine()).start({ game: "blockbuster", seed: 1, balls: 99, stages });
  game.advance(pointer(MINUTE));
  const replay = game.replay();
  for (let date = 0; date < GAMES; date++) {
    logGame(store, { id: `game${date}`, table: "blockbuster:large", score: date, date });
    keepReplay(store, `game${date}`, replay, { score: date, date });
    if (!(await store.settled())) throw new Error(`game ${date} was refused`);
  }
  const later = new Store(undefined, new PageStorage(globalThis));
  const visit = () => openStore(later).then(() => readBest(later, "blockbuster:large"));
  rows.push(
    ["One replay, as a file", kilobytes(replay.length)],
    [`The set and ${GAMES} games of a minute`, kilobytes(roomInUse(store))],
    ["Their backup", kilobytes((await writeBackup(store)).length)],
    ["Opening them, and finding the best", await timed(visit)],
  );
  const [set] = listLibrary(store).filter(({ category }) => category === "set");
  remove(store, set);
  await deleteRemoved(store, [set]);
  return [...rows, ["With the set deleted: the scores", kilobytes(roomInUse(store))]];
}
