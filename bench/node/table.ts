/** A Markdown table that also reads well in a terminal. The first row is its head. */
export function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (column ? ":" : "-"));
  const pad = (text: string, column: number): string =>
    column ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return [rows[0], rule, ...rows.slice(1)]
    .map((row) => `| ${row.map(pad).join(" | ")} |`)
    .join("\n");
}
