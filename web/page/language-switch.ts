import { h } from "../kit/dom.ts";
import { changeAddress } from "../kit/history.ts";
import { LANGUAGES } from "../kit/languages.ts";
import { changeSettings } from "../storage/settings.ts";
import { language, store, words } from "./visitor.ts";

export function languageSwitch(): HTMLElement {
  const options = Object.entries(LANGUAGES).map(([lang, name]) =>
    h("option", { value: lang, lang }, name),
  );
  const select = h("select", { "aria-label": words("language") }, ...options);
  select.value = language;
  select.onchange = () => {
    const isStored = changeSettings(store, { lang: select.value });
    // Where nothing can be stored, the address carries the choice.
    changeAddress(({ searchParams: query }) =>
      isStored ? query.delete("lang") : query.set("lang", select.value),
    );
    location.reload();
  };
  return select;
}
