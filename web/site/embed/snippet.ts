import type { GameView } from "../../play/view.ts";
import type { Fields } from "../../storage/config.ts";
import { essentialsOf } from "../../storage/essentials.ts";

export interface Embedding {
  /** The address of the script tag's build. */
  script: string;
  /** The element's attributes. Those that are `null` are left out. */
  attributes: Record<string, string | null>;
  /** What a browser shows if it cannot run the script. */
  fallback: string;
}

/** The HTML that shows the same game on another page. It has no script that could be moved or refused. */
export function snippetOf({ script, attributes, fallback }: Embedding): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === null ? "" : ` ${name}=${quoted(value)}`,
  );
  return [
    `<script src=${quoted(script)}></script>`,
    `<phosphor-arcade${pairs.join("")}>${escaped(fallback)}</phosphor-arcade>`,
  ].join("\n");
}

/** The fields without which it would be another game, as JSON. A player's seed and save stay at home. */
export function configAttributeOf({ levels, terms = [] }: GameView, setup: Fields): string | null {
  const { game, seed, save, record, ...all } = setup;
  const fields = essentialsOf({ game }, all);
  // Levels are made for one set of rules. Unless it is named, a visitor's own choice would apply.
  for (const term of levels && fields[levels.field] ? terms : []) {
    if ("choices" in term) fields[term.field] = setup[term.field] ?? term.usual;
  }
  return Object.keys(fields).length > 0 ? JSON.stringify(fields) : null;
}

/** JSON is easier to read between single quotes. */
function quoted(value: string): string {
  return value.includes('"') ? `'${escaped(value)}'` : `"${escaped(value)}"`;
}

/** The page may be in any encoding, so this is ASCII. To site generators, `{{` and `{%` are code. */
function escaped(text: string): string {
  return text.replace(
    /[&'<>\u{80}-\u{10ffff}]|\{(?=[{%])/gu,
    (mark) => `&#${mark.codePointAt(0)};`,
  );
}
