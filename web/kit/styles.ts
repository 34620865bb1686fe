import { h } from "./dom.ts";

const sheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet needs no `style-src` from a strict page. Safari before 16.4 has none. */
export function adoptStyles(root: ShadowRoot, rules: string): void {
  // This always holds. Dark Reader would make the case's print illegible, and has no way to exempt
  // one element of a page, but it passes over rules that name the print medium.
  const css = `@media print, not print {${rules}}`;
  if (!root.adoptedStyleSheets) {
    root.append(h("style", {}, css));
    return;
  }
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
}
