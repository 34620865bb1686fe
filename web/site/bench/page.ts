import "../pages.css";
import "./bench.css";
import type { Result } from "../../../bench/scenes/result/file.ts";
import type { Progress } from "../../../bench/scenes/timing/measure.ts";
import { asArcadeError, messageOf } from "../../../common/base/errors.ts";
import { lazily } from "../../../common/base/lazily.ts";
import { button, choice, picker } from "../../kit/controls.ts";
import { h, setText } from "../../kit/dom.ts";
import { type Brought, listenToDrops, picked } from "../../kit/drop.ts";
import { Scope } from "../../kit/scope.ts";
import { languageSwitch } from "../../page/language-switch.ts";
import { linkTo, store, words } from "../../page/visitor.ts";
import { wordmark } from "../../page/wordmark.ts";
import { openStore } from "../../storage/open.ts";
import { Entries } from "./entries.ts";
import { verdictOnFrames } from "./frame-words.ts";
import { Live } from "./live.ts";
import { Measurement } from "./measurement.ts";
import { ResultsView } from "./results-view.ts";
import { countText } from "./series.ts";
import { say } from "./strings.ts";

/** The seconds for the scenes. The curves take about ten more. */
const LENGTHS = { short: 8, usual: 25, long: 110 };
const SCENES_SHARE = 0.8;

/** Times the scenes on this device, and plots them beside other machines' results. */
export async function showBenchPage(): Promise<void> {
  await openStore(store);
  document.title = `${say("title")} · ${words("title")}`;
  document.body.className = "bench-page controls";
  document.body.replaceChildren(...new BenchPage().parts());
}

class BenchPage {
  readonly #entries = new Entries(store);
  readonly #view = new ResultsView(this.#entries);
  /** A button waits for a promise that it is given, and this one must be free to stop the run. */
  readonly #run = button(say("run"), () => void this.#startOrStop(), { class: "main" });
  readonly #testFrames = button(say("testFrames"), () => this.#runFrameTest());
  readonly #length = choice(
    (["short", "usual", "long"] as const).map((name) => [`${LENGTHS[name]}`, say(name)]),
    `${LENGTHS.usual}`,
  );
  readonly #progress = h("progress", { value: "0", "aria-hidden": "true" });
  readonly #status = h("p", { role: "status" }, say("hint"));
  readonly #notice = h("p", { class: "bench-notice", role: "alert" });
  readonly #live = new Live((error) => this.#fail(error));
  /** There while it is under way. */
  #measurement: Measurement | undefined;

  constructor() {
    this.#length.setAttribute("aria-label", say("length"));
    listenToDrops(new Scope(), document, (brought) =>
      brought.then(
        (files) => this.#take(files),
        (error) => this.#fail(error),
      ),
    );
  }

  parts(): HTMLElement[] {
    const add = picker(say("add"), (files) => this.#take(picked(files)));
    const desk = h(
      "div",
      { class: "bench-desk" },
      h("h1", {}, wordmark(say("title"))),
      h("p", {}, say("intro")),
      h("div", { class: "bench-keys" }, this.#run, this.#length, this.#testFrames, add),
      this.#progress,
      this.#status,
      this.#notice,
    );
    return [
      h("header", {}, h("a", { href: linkTo() }, `‹ ${words("allGames")}`)),
      h("main", {}, h("div", { class: "bench-top" }, desk, this.#live.element), this.#view.element),
      h("footer", {}, h("p", {}, say("chartNote")), h("p", {}, say("peersNote")), languageSwitch()),
    ];
  }

  async #startOrStop(): Promise<void> {
    if (this.#measurement) return this.#measurement.stop();
    const measurement = new Measurement();
    this.#setMeasurement(measurement);
    try {
      const result = await measurement.run(Number(this.#length.value), (each) =>
        this.#follow(each),
      );
      this.#keep(result);
      this.#progress.value = 1;
      setText(this.#status, verdictOn(result));
    } catch (error) {
      setText(this.#status, say("stopped"));
      if (asArcadeError(error).code !== "closed") this.#fail(error);
    }
    this.#setMeasurement(undefined);
    this.#view.draw();
  }

  async #runFrameTest(): Promise<void> {
    this.#live.hold(true);
    setText(this.#notice, "");
    try {
      const { testFrames } = await lazily("the test", () => import("./frame-dialog.ts"));
      const result = await testFrames();
      this.#keep(result);
      setText(this.#status, `${verdictOnFrames(result.frames)} ${say("sendFrames")}`);
      this.#view.draw();
    } catch (error) {
      setText(this.#status, say("stopped"));
      if (asArcadeError(error).code !== "closed") this.#fail(error);
    }
    this.#live.hold(false);
  }

  /** The charts wait for the end, as drawing them would take time from the scenes. */
  #follow({ stage, share, result }: Progress): void {
    this.#progress.value = share * SCENES_SHARE;
    setText(this.#status, say(`${stage}Now`));
    if (result.scenes.length > 0) this.#keep(result);
  }

  #keep(result: Result): void {
    void this.#entries
      .keepRun(result)
      .then((isKept) => isKept || setText(this.#notice, say("notKept")));
  }

  #setMeasurement(measurement: Measurement | undefined): void {
    this.#measurement = measurement;
    this.#length.disabled = this.#testFrames.disabled = measurement !== undefined;
    this.#live.hold(measurement !== undefined);
    setText(this.#run, say(measurement ? "stop" : "run"));
    if (measurement) setText(this.#notice, "");
  }

  async #take({ files }: Brought): Promise<void> {
    const notices = new Set<string>();
    for (const { name: file, blob } of files) {
      try {
        const entry = await this.#entries.read(file, blob);
        if (entry && !(await this.#entries.keep(entry))) notices.add(say("notKept"));
        setText(this.#status, say(entry ? "added" : "addedBefore", { file }));
      } catch (error) {
        notices.add(say("refused", { file, reason: messageOf(error) }));
      }
    }
    setText(this.#notice, [...notices].join("\n"));
    this.#view.draw();
  }

  #fail(error: unknown): void {
    setText(this.#notice, say("failed", { reason: messageOf(error) }));
  }
}

function verdictOn({ scenes, score = 0, scaling }: Result): string {
  const wrong = scenes.filter(({ hash, pinned }) => hash !== pinned).map(({ name }) => name);
  if (wrong.length > 0) return say("doneWrong", { scenes: wrong.join(", ") });
  return say("done", { score: countText(score), balls: countText(scaling?.ballsAt60Hz ?? 0) });
}
