// The bytes of a replay. docs/formats.md describes them.

import { TICKS_PER_SECOND } from "../../../assembly/core/contract.ts";
import { isBytes } from "../../base/checks.ts";
import { ArcadeError, messageOf, quote } from "../../base/errors.ts";
import type { HashWords } from "../../base/hash.ts";
import { gameNamed, isGameName, type SetupRules } from "../definition.ts";
import { settleSetup } from "../setup.ts";
import type { CommonSetup, SettledSetup } from "../types.ts";
import { ByteReader, ByteWriter } from "./bytes.ts";
import { damaged, replayFault, untrue } from "./faults.ts";
import { MAX_REPLAY_TICKS } from "./inputs.ts";

const MAGIC = [0x50, 0x48, 0x52, 0x50]; // PHRP
const FORMAT_VERSION = 1;
const ASSISTED = 1;
/** The magic, the version and the flags. */
const HEAD_BYTES = MAGIC.length + 2;

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;

export interface Replay<Setup extends CommonSetup = SettledSetup> {
  setup: Setup;
  assisted: boolean;
  ticks: number;
  score: number;
  hash: HashWords;
  inputs: Uint8Array;
  /** The low word of the hash after every `CHECKPOINT_TICKS`. */
  checkpoints: readonly number[];
}

export function writeReplay(replay: Replay<CommonSetup>): Uint8Array {
  const { record: _, ...setup } = replay.setup;
  const file = new ByteWriter();
  file.bytes(Uint8Array.of(...MAGIC, FORMAT_VERSION, replay.assisted ? ASSISTED : 0));
  file.section(new TextEncoder().encode(JSON.stringify(setup)));
  file.count(replay.ticks);
  file.count(replay.score);
  for (const word of replay.hash) file.word(word);
  file.section(replay.inputs);
  for (const word of replay.checkpoints) file.word(word);
  file.word(checksum(file.written));
  return file.written.slice();
}

/** Gives the games among which a setup's own is to be found. The setup has not been checked. */
export type RulesFor = (setup: Record<string, unknown>) => readonly SetupRules[];

/**
 * `intact` is whether the checksum holds. It is left to the caller, because playing the replay
 * can say where it goes wrong, and the checksum only that it does.
 */
export function readReplay(
  games: readonly SetupRules[] | RulesFor,
  bytes: Uint8Array,
): Replay & { intact: boolean } {
  if (!isBytes(bytes)) {
    throw new ArcadeError("bad-replay", `a replay must be a Uint8Array, not ${quote(bytes)}`);
  }
  if (!isReplay(bytes)) throw new ArcadeError("bad-replay", replayFault("notReplay"));
  const file = new ByteReader(bytes.subarray(MAGIC.length));
  const version = file.byte();
  if (version > FORMAT_VERSION) {
    throw new ArcadeError("newer-version", replayFault("replayNewer", { version }));
  }
  const assisted = (file.byte() & ASSISTED) !== 0;
  const intact = new ByteReader(bytes.subarray(-4)).word() === checksum(bytes.subarray(0, -4));
  const [setup, { longestTicks }] = readSetup(games, file.section(), intact);
  const ticks = file.count();
  if (ticks > MAX_REPLAY_TICKS) throw tooLong();
  if (longestTicks && ticks > longestTicks) throw untrue("outlasts", { ticks: longestTicks });
  const score = file.count();
  const hash = [file.word(), file.word()] as const;
  const inputs = file.section();
  const length = Math.floor(ticks / CHECKPOINT_TICKS);
  const checkpoints = Array.from({ length }, () => file.word());
  // The checksum.
  file.word();
  if (!file.done) throw damaged("goesOn");
  return { setup, assisted, ticks, score, hash, inputs, checkpoints, intact };
}

/** The bytes before a replay's section of inputs, the inputs, and the bytes after. Checks little. */
export function splitReplay(bytes: Uint8Array): [Uint8Array, Uint8Array, Uint8Array] {
  const file = new ByteReader(bytes);
  file.bytes(HEAD_BYTES);
  file.section();
  file.count();
  file.count();
  file.word();
  file.word();
  return [bytes.subarray(0, bytes.length - file.rest.length), file.section(), file.rest];
}

/** The JSON of a replay's setup, and all its other bytes. Checks little. */
export function cutSetup(bytes: Uint8Array): [string, Uint8Array] {
  const [file, others] = [new ByteReader(bytes), new ByteWriter()];
  others.bytes(file.bytes(HEAD_BYTES));
  const json = new TextDecoder().decode(file.section());
  others.bytes(file.rest);
  return [json, others.written];
}

/** Undoes `cutSetup`. */
export function spliceSetup(json: string, others: Uint8Array): Uint8Array {
  const file = new ByteWriter();
  file.bytes(others.subarray(0, HEAD_BYTES));
  file.section(new TextEncoder().encode(json));
  file.bytes(others.subarray(HEAD_BYTES));
  return file.written.slice();
}

/** Makes the checksum fit a replay whose setup was changed. */
export function resealed(bytes: Uint8Array): Uint8Array {
  const file = new ByteWriter();
  file.bytes(bytes.subarray(0, -4));
  file.word(checksum(file.written));
  return file.written.slice();
}

export function isReplay(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, at) => bytes[at] === byte);
}

export function tooLong(): ArcadeError {
  return new ArcadeError("too-long", replayFault("replayTooLong", { ticks: MAX_REPLAY_TICKS }));
}

function readSetup(
  games: readonly SetupRules[] | RulesFor,
  json: Uint8Array,
  intact: boolean,
): [SettledSetup, SetupRules] {
  try {
    const setup = { ...JSON.parse(new TextDecoder().decode(json)), record: true };
    const known = typeof games === "function" ? games(setup) : games;
    const { game } = setup;
    if (isGameName(game) && !known.some(({ name }) => name === game)) {
      throw new ArcadeError("other-setup", replayFault("otherGame", { game }));
    }
    return [settleSetup(known, setup), gameNamed(known, game)];
  } catch (error) {
    const code = error instanceof ArcadeError && error.code;
    // One wrong byte can make a name that of another game.
    if (code === "newer-version" || (code === "other-setup" && intact)) throw error;
    throw damaged("wrongSetup", { reason: messageOf(error) });
  }
}

/** 32-bit FNV-1a. */
function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (const byte of bytes) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}
