import type { Fields } from "../../storage/config.ts";
import { essentialsOf } from "../../storage/essentials.ts";

export interface Embedding {
  /** The address of the script tag's build. */
  script: string;
  /** The element's attributes. Those that are `null` are left out. */
  attributes: Record<string, string | null>;
  /** The setup on show. */
  setup: object;
  /** What a browser shows if it cannot run the script. */
  fallback: string;
}

/** The HTML that shows the same game on another page. */
export function snippetOf({ script, attributes, setup, fallback }: Embedding): string {
  const pairs = Object.entries(attributes).map(([name, value]) =>
    value === null ? "" : ` ${name}="${escaped(value)}"`,
  );
  const lines = [
    `<script src="${escaped(script)}"></script>`,
    `<phosphor-arcade${pairs.join("")}>${escaped(fallback)}</phosphor-arcade>`,
  ];
  const fields = neededOf(setup);
  if (Object.keys(fields).length > 0) {
    // A level's name is anybody's text, and must not be able to end the script.
    // The page may be in any encoding, so the snippet is ASCII.
    const json = JSON.stringify(fields, null, 2).replace(
      /[<\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    const call = `document.currentScript.previousElementSibling.update(${json});`;
    lines.push("<script>", call, "</script>");
  }
  return lines.join("\n");
}

/** The fields without which it would be another game. A player's seed and save stay at home. */
function neededOf(setup: object): Fields {
  const { game, seed, save, record, ...fields } = setup as Fields;
  return essentialsOf({ game }, fields);
}

function escaped(text: string): string {
  return text.replace(/[&"<\u0080-\uffff]/g, (character) => `&#${character.charCodeAt(0)};`);
}
