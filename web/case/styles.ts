import body from "./case.css?inline";
import { h } from "./dom.ts";
import keys from "./keys.css?inline";
import panel from "./panel.css?inline";

const CSS = body + panel + keys;

let sheet: CSSStyleSheet | undefined;

/** A constructed sheet needs no `style-src` from a strict page. Safari before 16.4 has none. */
export function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    root.append(h("style", {}, CSS));
    return;
  }
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
  }
  root.adoptedStyleSheets = [sheet];
}
