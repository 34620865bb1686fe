// A set of levels as the fragment of an address: `#level=1.` and then packed JSON.

import { checkChoice, checkObject } from "../base/checks.ts";
import { ArcadeError, type ErrorCode, quote } from "../base/errors.ts";
import type { Wording } from "../base/wording.ts";
import { badFile, fault, tooLarge } from "./faults.ts";
import type { GameFiles } from "./file.ts";
import { fragmentOf } from "./fragment.ts";
import { MEGABYTE } from "./limits.ts";
import { packText, unpackText } from "./packed.ts";
import { encodeText } from "./text.ts";

const VERSION = 1;
/** Above the largest set. Parsed JSON takes many times its own size, so it has a limit too. */
const MOST_MEGABYTES = 3;
const LONGEST_NAME = 200;

export function writeLink(games: readonly GameFiles[], set: unknown): string {
  const json = JSON.stringify(checkSet(games, "bad-input", set));
  return `#level=${VERSION}.${packText(encodeText(json))}`;
}

/** Takes a fragment, or a whole address. */
export function readLink(games: readonly GameFiles[], link: string): { name: string } {
  if (typeof link !== "string") throw damaged(`expected text, not ${quote(link)}`);
  checkLength(link.length);
  const fragment = fragmentOf(link, "level") ?? "";
  const [head, version] = /^([1-9]\d{0,5})\./.exec(fragment) ?? [];
  if (head === undefined) throw damaged(fault("linkDamaged"));
  if (Number(version) > VERSION)
    throw new ArcadeError("newer-version", fault("linkNewer", { version }));
  const bytes = unpackText(fragment.slice(head.length));
  if (!bytes) throw damaged(fault("linkDamaged"));
  checkLength(bytes.length);
  return checkSet(games, "bad-file", parse(bytes));
}

export function checkName(code: ErrorCode, what: string, name: unknown): string {
  if (typeof name === "string" && name.length <= LONGEST_NAME) return name;
  const wanted = `text of at most ${LONGEST_NAME} letters`;
  throw new ArcadeError(code, `${what} must be ${wanted}, not ${quote(name)}`);
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged(fault("linkEmpty"));
  }
}

function checkSet(games: readonly GameFiles[], code: ErrorCode, given: unknown): { name: string } {
  const set = checkObject(code, "the set", given);
  const name = checkName(code, "the set's name", set.name);
  const owners = games.filter(({ linkKey }) => set[linkKey] !== undefined);
  if (owners.length === 1) {
    const [{ ruleSets, checkLinked }] = owners;
    const rules = set.rules !== undefined && checkChoice(code, "rules", set.rules, ruleSets);
    return { name, ...checkLinked(code, set), ...(rules && { rules }) };
  }
  const keys = games.map(({ linkKey }) => linkKey).join(" or ");
  throw new ArcadeError(code, `the set must have either ${keys}`);
}

function checkLength(length: number): void {
  if (length <= MOST_MEGABYTES * MEGABYTE) return;
  throw tooLarge(fault("theLink"), fault("tooLarge", { megabytes: MOST_MEGABYTES }));
}

function damaged(cause: string | Wording): ArcadeError {
  return badFile(fault("theLink"), null, cause);
}
