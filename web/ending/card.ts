import type { Handheld } from "../case/handheld.ts";
import type { Command } from "../input/actions.ts";
import type { Hand } from "../input/key-names.ts";
import controlsCss from "../kit/controls.css?inline";
import { button, picture } from "../kit/controls.ts";
import { h, isComposing } from "../kit/dom.ts";
import { adoptStyles } from "../kit/styles.ts";
import type { Words } from "../kit/words.ts";
import type { Loaded } from "../play/load.ts";
import type { Offer, Play } from "../play/play.ts";
import type { ScoreBook } from "../play/score-book.ts";
import { strokeOf } from "../tube/hues.ts";
import type { Shape } from "../tube/shape.ts";
import css from "./card.css?inline";
import { type Report, reportOn } from "./report.ts";
import { type Key, WORDS } from "./words.ts";

export interface CardHost {
  command(command: Command): void;
  hand(): Hand;
}

const LONGEST_NAME = 20;
/** The lesser keys, if they are on offer. */
const EXTRAS: Offer[] = ["watch", "quit"];

/**
 * The ending of every game: a card over the tube. It takes none of the keys from the case, so Start
 * or Fire plays again. It is set in the page's own pixels, so it reads at any size of case.
 */
export class EndingCard {
  readonly #card = h("section", { class: "ending controls" });
  /** A screen reader hears what is put here, but only if it was already on the page. */
  readonly #spoken = h("p", { class: "spoken", "aria-live": "polite" });
  readonly #handheld: Handheld;
  readonly #play: Play;
  readonly #host: CardHost;
  /** What the card was last drawn from. */
  #drawn = "";
  readonly #nameCaption = h("span");
  #nameField: HTMLInputElement | undefined;

  constructor(handheld: Handheld, play: Play, host: CardHost) {
    this.#handheld = handheld;
    this.#play = play;
    this.#host = host;
    adoptStyles(handheld.frame.getRootNode() as ShadowRoot, controlsCss + css);
    handheld.body.after(this.#spoken);
    this.#card.onkeydown = (event) => {
      if (event.key === "Escape" && !event.defaultPrevented && !isComposing(event))
        handheld.focus();
    };
  }

  open(): void {
    if (this.#card.isConnected) return;
    const { body, focused, fingers } = this.#handheld;
    body.after(this.#card);
    body.classList.add("ended");
    fingers.holdBack(this.#card);
    this.refresh();
    const { heading, score, remark, goal, earned } = reportOn(this.#play);
    const news = [heading, this.#words("finalScore", { score }), remark, goal];
    this.#spoken.textContent = [...news, ...earned.map(({ text }) => text)]
      .filter(Boolean)
      .join(". ");
    // A record asks for its holder's name, but not by raising a keyboard over the card.
    const { name, challenge } = this.#scores;
    const asks = this.#scores.setsRecord(score) && !name && !challenge;
    if (asks && focused && this.#host.hand() !== "touch") this.#nameField?.focus();
  }

  /** Draws it again if there is anything new, such as the replay or another language. */
  refresh(): void {
    if (!this.#card.isConnected) return;
    const [report, offers] = [reportOn(this.#play), this.#play.offers()];
    const drawn = JSON.stringify([report, offers]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const words = this.#words;
    const key = (action: Command, label: string, kind = ""): HTMLElement =>
      button(label, () => this.#command(action), { class: kind, "data-ending": action });
    const extras = EXTRAS.filter((offer) => offers.includes(offer));
    const keys = h(
      "div",
      { class: "ending-keys" },
      key("start", words("again"), "main"),
      key("share", words("share")),
      h("div", {}, ...extras.map((offer) => key(offer as Command, words(offer)))),
    );
    const close = button("×", () => this.close(), { class: "close", "aria-label": words("close") });
    const form = this.#card.querySelector("form") ?? (offers.includes("sign") && this.#nameForm());
    this.#nameCaption.textContent = words("sign");
    // The name may be half typed, so its form stays where it is.
    for (const part of [...this.#card.children]) if (part !== form) part.remove();
    if (form && !form.isConnected) this.#card.append(form);
    this.#card.prepend(resultOf(report, words), keys);
    this.#card.append(close);
    this.#card.setAttribute("aria-label", report.heading);
    this.#card.classList.toggle("won", report.won);
  }

  close(): void {
    if (!this.#card.isConnected) return;
    if (this.#card.matches(":focus-within")) this.#handheld.focus();
    this.#handheld.body.classList.remove("ended");
    this.#card.remove();
    this.#card.replaceChildren();
    this.#spoken.textContent = this.#drawn = "";
    this.#nameField = undefined;
  }

  get #words(): Words<Key> {
    return (this.#play.loaded as Loaded).words.from(WORDS);
  }

  get #scores(): ScoreBook {
    return this.#play.scores as ScoreBook;
  }

  #command(action: Command): void {
    this.#handheld.focus();
    this.#host.command(action);
  }

  /** A name counts as soon as its field is left, by whatever way. */
  #nameForm(): HTMLFormElement {
    const scores = this.#scores;
    const limits = { type: "text", maxlength: String(LONGEST_NAME), autocomplete: "nickname" };
    const field = h("input", { ...limits, enterkeyhint: "done" });
    const form = h("form", {}, h("label", {}, this.#nameCaption, field));
    field.value = scores.name;
    field.onblur = field.onchange = () => {
      if (field.value.trim() === scores.name) return;
      scores.sign(field.value.trim());
      // The card may be on its way out, and must not be drawn again meanwhile.
      queueMicrotask(() => this.#play.refresh());
    };
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#handheld.focus();
    };
    this.#nameField = field;
    return form;
  }
}

function resultOf(report: Report, words: Words<Key>): HTMLElement {
  const { heading, score, remark, figures, goal, earned } = report;
  const figureOf = ({ label, value }: Report["figures"][number]): Node =>
    h("div", { class: "ending-figure" }, h("dt", {}, label), h("dd", {}, String(value)));
  const prizes = earned.map(({ text, shape }) => h("li", {}, shape ? markOf(shape) : "", text));
  return h(
    "div",
    { class: "ending-result" },
    h("h2", {}, heading),
    h("p", { class: "ending-score" }, String(score)),
    h("p", { class: "ending-remark" }, remark ?? ""),
    h("dl", {}, ...figures.map(figureOf)),
    h("p", { class: "ending-goal" }, goal ?? ""),
    ...(prizes.length > 0 ? [h("ul", { "aria-label": words("earned") }, ...prizes)] : []),
  );
}

function markOf(shape: Shape): SVGElement {
  const reach = 1.5 + Math.max(...Array.from(shape.segments, Math.abs));
  const mark = picture(shape, reach, reach);
  mark.style.stroke = strokeOf(shape.colour);
  return mark;
}
