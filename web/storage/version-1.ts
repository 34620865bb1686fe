// The first release's items, from its localStorage or its backups, as this release keeps them.

import * as v from "valibot";
import { fromBase64, isBase64 } from "../../common/base/base64.ts";
import { readInputs } from "../../common/engine/replay/inputs.ts";
import type { GameName } from "../../common/games/list.ts";
import { readReplay, settleSetup } from "../../common/games/setups.ts";
import { configOf } from "./any-game.ts";
import { autosaveOf } from "./autosaves.ts";
import type { Items } from "./backup.ts";
import { anyDraftOf } from "./drafts.ts";
import { digest } from "./ids.ts";
import { Count, MaybeFlag, MaybeText, parseItem } from "./item.ts";
import { pack } from "./levels.ts";
import { gameOf, logGame, pausedId } from "./log.ts";
import { PageStorage } from "./page-storage.ts";
import { keepReplay } from "./replays.ts";
import { keepSave, spentOf } from "./saves.ts";
import { keepScoreFile } from "./score-files.ts";
import { keepSet } from "./set-keeping.ts";
import { Store } from "./store.ts";

const Base64 = v.pipe(v.string(), v.check(isBase64));

/** Writes one item to `to`. `parts` are those of its name, after its kind. It throws at a bad one. */
type Upgrade = (to: Store, parts: string[], item: unknown, all: Items) => void;

/** A best is looked for among the entries of its board, so those come first. */
const UPGRADES: Record<string, Upgrade> = {
  scores,
  best,
  replay,
  set,
  save,
  spent,
  current,
  draft,
};

export interface Upgraded {
  items: Items;
  /** The names of the items that could not be read. */
  skipped: string[];
  /** Those of them that are damaged. The rest are from a later release. */
  damaged: string[];
}

/** Items whose form has not changed, such as the settings, come through as they are. */
export function upgrade(old: Items): Upgraded {
  const to = new Store(false, new PageStorage({}));
  const upgraded: Upgraded = { items: {}, skipped: [], damaged: [] };
  const kinds = Object.keys(UPGRADES);
  const rankOf = (name: string): number => kinds.indexOf(name.split(":")[0]);
  for (const name of Object.keys(old).sort((one, other) => rankOf(one) - rankOf(other))) {
    const [kind, ...parts] = name.split(":");
    if (!kinds.includes(kind)) {
      upgraded.items[name] = old[name];
      continue;
    }
    const move = v.transform((item) => UPGRADES[kind](to, parts, item, old) ?? {});
    const schema = v.pipe(v.unknown(), move);
    const { state } = parseItem({ name, version: 1, schema }, JSON.stringify(old[name]));
    if (state !== "good") upgraded.skipped.push(name);
    if (state === "damaged") upgraded.damaged.push(name);
  }
  for (const name of to.list()) {
    upgraded.items[name] = JSON.parse(to.text(name) as string);
  }
  return upgraded;
}

function scores(to: Store, parts: string[], item: unknown): void {
  const Entry = v.object({
    id: MaybeText,
    score: Count,
    balls: Count,
    name: v.string(),
    died: MaybeFlag,
  });
  const table = parts.join(":");
  const { entries } = v.parse(v.object({ entries: v.array(Entry) }), item);
  // The mark of a save that has gone is now worked out, from balls left with no save to play them.
  const all = entries.map(({ died, ...entry }) => (died ? { ...entry, balls: 1 } : entry));
  const brought = all.filter(({ id }) => id === undefined);
  if (brought.length > 0) keepScoreFile(to, { tables: [table], entries: brought }, 0);
  for (const { id, ...entry } of all)
    if (id) logGame(to, { id, table, date: dateOf(id), ...entry });
}

function best(to: Store, parts: string[], item: unknown, all: Items): void {
  const table = parts.join(":");
  const { id, score, name } = v.parse(
    v.object({ score: Count, name: MaybeText, id: MaybeText }),
    item,
  );
  const game = { table, score, name, date: dateOf(id) };
  const entry = id === undefined ? undefined : to.read(gameOf(id));
  const isPaused = Object.keys(all).some(
    (it) => it.startsWith("current:") && it.endsWith(`:${id}`),
  );
  if (id === undefined) logGame(to, { ...game, id: digest([table, score, name]) });
  else if (entry && entry.score >= score) return;
  else if (entry || isPaused) logGame(to, { ...game, id: pausedId(id), unfinished: true });
  // If its table has a board, it had no place there.
  else logGame(to, { ...game, id, unfinished: `scores:${table}` in all || undefined });
}

function replay(to: Store, [id]: string[], item: unknown): void {
  const bytes = fromBase64(v.parse(v.object({ bytes: Base64 }), item).bytes) as Uint8Array;
  keepReplay(to, id, bytes, { score: readReplay(bytes).score, date: dateOf(id) });
}

function set(to: Store, [game, id]: string[], item: unknown): void {
  const draft = id.startsWith("made-") ? id : undefined;
  const levels = v.parse(v.looseObject({ name: v.string() }), item);
  keepSet(to, game as GameName, id, levels, { draft, date: dateOf(draft?.slice(5)) });
}

function save(to: Store, [game, id]: string[], item: unknown): void {
  const Save = v.object({ date: Count, programme: v.looseObject({ save: v.looseObject({}) }) });
  const { date, programme } = v.parse(Save, item);
  // Only a save from an original's file was named after its content.
  const anyRules = id === digest((item as { programme: unknown }).programme) || undefined;
  keepSave(to, id, configOf({ ...programme, game }), { date, anyRules });
}

function spent(to: Store, _: string[], item: unknown): void {
  for (const save of v.parse(v.object({ saves: v.array(v.string()) }), item).saves) {
    to.write(spentOf(save.split(":").slice(2).join(":").replace("@", ":")), {});
  }
}

function current(to: Store, [origin, id]: string[], item: unknown): void {
  const fields = { setup: v.unknown(), inputs: Base64, scored: v.boolean(), date: Count };
  const game = v.parse(v.object({ ...fields, token: v.string() }), item);
  const setup = pack(to, settleSetup(game.setup));
  let tick = 0;
  readInputs(fromBase64(game.inputs) as Uint8Array, (_, ticks) => {
    tick += ticks;
  });
  const score = to.read(gameOf(pausedId(id)))?.score ?? 0;
  // A game that went on from a save had the save's id.
  const from = setup.save ? id : undefined;
  to.write(autosaveOf(id), { ...game, setup, origin, seat: 0, tick, score, from });
}

function draft(to: Store, [kind, slot]: string[], item: unknown): void {
  const old = v.parse(v.looseObject({ name: v.string(), levels: v.array(v.unknown()) }), item);
  // The latest draft is the one that the workshop opens.
  const date = slot === "current" ? dateOf(String(old.id).slice("made-".length)) || 1 : 0;
  to.write(anyDraftOf(`${kind}:${digest(old)}`), { ...old, date });
}

/** An id began with the time, in eight digits of base 36. Any other has no date. */
function dateOf(id = ""): number {
  const date = id.length > 8 ? Number.parseInt(id.slice(0, 8), 36) : 0;
  return date > Date.UTC(2020) && date <= Date.now() ? date : 0;
}
