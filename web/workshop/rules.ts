// A set is tried, checked, shared, kept and embedded under the one rule set that its maker chose.

import { phrasebook } from "../page/visitor.ts";
import type { Term } from "../play/view.ts";
import { configFor, type Fields } from "../storage/config.ts";
import type { Kind } from "./kind.ts";

type RulesTerm = Extract<Term, { choices: object }>;

const termOf = ({ game }: Kind): RulesTerm =>
  game.terms?.find(({ field }) => field === "rules") as RulesTerm;

/** The rules of a draft or a link. One that names none has the game's usual ones. */
export function rulesOf(kind: Kind, { rules }: { rules?: unknown }): string {
  const usual = (): unknown => (configFor(kind.game, { game: kind.game.name }) as Fields).rules;
  return (rules ?? termOf(kind).usual ?? usual()) as string;
}

/** In the visitor's language. */
export function ruleChoicesOf(kind: Kind): { label: string; choices: [string, string][] } {
  const words = phrasebook.words(kind.game.words);
  const { label, choices } = termOf(kind);
  return {
    label: words(label),
    choices: Object.entries(choices).map(([name, key]) => [name, words(key)]),
  };
}
