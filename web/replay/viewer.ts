import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import type { Handheld } from "../case/handheld.ts";
import { button, choice, clock, shareButton } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { closeOnBack } from "../kit/history.ts";
import { adoptStyles } from "../kit/styles.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { Play } from "../play/play.ts";
import type { Recording } from "../play/recording.ts";
import css from "./viewer.css?inline";
import { type Key, WORDS } from "./words.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** The controls of a replay. They lie over the keys of the case, which have nothing to do. */
export class Viewer {
  readonly #panel: HTMLElement;
  readonly #slider = h("input", { type: "range", min: "0" });
  readonly #clock = h("span", { "aria-hidden": "true" });
  readonly #toggle: HTMLButtonElement;
  readonly #step: HTMLButtonElement;
  readonly #close: HTMLButtonElement;
  readonly #playOn: HTMLButtonElement;
  readonly #race: HTMLButtonElement;
  readonly #share: HTMLButtonElement;
  readonly #speed: HTMLSelectElement;
  readonly #play: Play;
  readonly #handheld: Handheld;
  readonly #words: Words<Key>;
  readonly #recording: Recording;
  /** The latest seek, while it is under way. */
  #seeking: Promise<void> | undefined;
  #language = "";

  constructor(
    recording: Recording,
    play: Play,
    handheld: Handheld,
    phrasebook: Phrasebook,
    { race, share }: { race(): unknown; share(): unknown },
  ) {
    this.#play = play;
    this.#handheld = handheld;
    this.#words = phrasebook.words(WORDS);
    this.#recording = recording;
    this.#toggle = button("", () => this.toggle());
    this.#step = button("", () => play.step());
    this.#close = button("×", () => play.open());
    this.#playOn = button("", () => {
      const inputs = recording.inputs.slice(0, play.status().tick);
      play.open({
        role: "player",
        recording: { ...recording, inputs },
        scored: false,
        paused: true,
      });
    });
    this.#race = button("", race);
    this.#share = shareButton(this.#words("share"), share);
    this.#speed = choice(
      SPEEDS.map((speed) => [String(speed), `×${speed}`]),
      "1",
      () => this.show(),
    );
    this.#slider.max = String(recording.inputs.length);
    this.#slider.oninput = () => this.#seek(Number(this.#slider.value));
    this.#panel = h(
      "div",
      { class: "viewer", role: "group" },
      this.#slider,
      this.#clock,
      this.#toggle,
      this.#step,
      this.#speed,
      this.#playOn,
      this.#race,
      this.#share,
      this.#close,
    );
    // The case takes every press for itself.
    for (const type of ["pointerdown", "mousedown"]) {
      this.#panel.addEventListener(type, (event) => event.stopPropagation());
    }
    adoptStyles(handheld.frame.getRootNode() as ShadowRoot, css);
    handheld.body.append(this.#panel);
    handheld.body.classList.add("viewing");
    closeOnBack(this.#panel, () => play.open());
    this.show();
  }

  /** Pauses, goes on or, at the end, starts again. */
  toggle(): void {
    if (this.#atEnd() && !this.#seeking) void this.#seek(0, false);
    else this.#play.send({ type: "press", key: "pause", now: performance.now() });
  }

  show(): void {
    const { tick, phase, paused } = this.#play.status();
    this.#play.setSpeed(Number(this.#speed.value));
    if (!this.#seeking) this.#slider.value = String(tick);
    setText(this.#clock, clock(tick / TICKS_PER_SECOND));
    setText(this.#toggle, this.#words(paused || this.#atEnd() ? "watch" : "pause"));
    if (this.#language !== this.#words("locale")) this.#label();
    // A button that is disabled would drop the focus.
    if (phase === "over" && this.#playOn.matches(":focus")) this.#toggle.focus();
    this.#playOn.disabled = phase === "over";
  }

  close(): void {
    const handheld = this.#handheld;
    const hadFocus = this.#panel.matches(":focus-within");
    this.#panel.remove();
    handheld.body.classList.remove("viewing");
    if (hadFocus) handheld.focus();
  }

  #label(): void {
    const words = this.#words;
    this.#language = words("locale");
    this.#panel.setAttribute("aria-label", words("replay"));
    this.#slider.setAttribute("aria-label", words("position"));
    this.#speed.setAttribute("aria-label", words("speed"));
    setText(this.#step, words("step"));
    setText(this.#playOn, words("playOn"));
    setText(this.#race, words("race"));
    this.#share.setAttribute("aria-label", words("share"));
    this.#close.setAttribute("aria-label", words("close"));
  }

  #atEnd(): boolean {
    return this.#play.status().tick === this.#recording.inputs.length;
  }

  /** Plays up to a tick afresh. Any earlier seek is given up. */
  async #seek(upTo: number, paused?: boolean): Promise<void> {
    const seeking = this.#play.open({ role: "replay", recording: this.#recording, upTo, paused });
    this.#seeking = seeking;
    await seeking;
    if (this.#seeking !== seeking) return;
    this.#seeking = undefined;
    if (this.#panel.isConnected) this.show();
  }
}
