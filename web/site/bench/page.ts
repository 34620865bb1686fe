import "../pages.css";
import "./bench.css";
import "./charts.css";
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
import { countsView } from "./counts-view.ts";
import { Entries } from "./entries.ts";
import { exportResult } from "./export.ts";
import { verdictOnFrames } from "./frame-words.ts";
import { Live } from "./live.ts";
import { Measurement } from "./measurement.ts";
import { type Notice, Notices } from "./notices.ts";
import { ResultsView } from "./results-view.ts";
import { countText, wrongScenes } from "./series.ts";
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
  readonly #export = button(say("export"), () => this.#latest && exportResult(this.#latest), {
    class: "bench-export",
    hidden: "",
  });
  readonly #notices = new Notices();
  readonly #live = new Live((error) => this.#fail(error));
  /** There while it is under way. */
  #measurement: Measurement | undefined;
  /** The last run that reached its end. */
  #latest: Result | undefined;

  constructor() {
    this.#length.setAttribute("aria-label", say("length"));
    // Another tab may have measured, or removed a result.
    store.watch(() => this.#measurement || this.#view.draw());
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
      this.#export,
    );
    const { standing, charts, cards } = this.#view;
    const top = h("div", { class: "bench-top" }, desk, standing, this.#live.element);
    return [
      h("header", {}, h("a", { href: linkTo() }, `‹ ${words("allGames")}`)),
      h("main", {}, top, ...charts, countsView(), cards),
      h("footer", {}, languageSwitch()),
      this.#notices.element,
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
      this.#progress.value = 1;
      this.#conclude(result, verdictOn(result));
    } catch (error) {
      setText(this.#status, say("stopped"));
      if (asArcadeError(error).code !== "closed") this.#fail(error);
    }
    this.#setMeasurement(undefined);
    this.#view.draw();
  }

  async #runFrameTest(): Promise<void> {
    this.#live.hold(true);
    this.#export.hidden = true;
    this.#notices.show();
    try {
      const { testFrames } = await lazily("the test", () => import("./frame-dialog.ts"));
      const result = await testFrames();
      this.#conclude(result, `${verdictOnFrames(result.frames)} ${say("sendFrames")}`);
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

  #conclude(result: Result, verdict: string): void {
    this.#keep(result);
    this.#latest = result;
    this.#export.hidden = false;
    setText(this.#status, verdict);
    this.#view.draw();
  }

  #keep(result: Result): void {
    void this.#entries
      .keepRun(result)
      .then((isKept) => isKept || this.#notices.show({ text: say("notKept") }));
  }

  #setMeasurement(measurement: Measurement | undefined): void {
    this.#measurement = measurement;
    this.#length.disabled = this.#testFrames.disabled = measurement !== undefined;
    this.#live.hold(measurement !== undefined);
    setText(this.#run, say(measurement ? "stop" : "run"));
    if (!measurement) return;
    this.#notices.show();
    this.#export.hidden = true;
  }

  async #take({ files }: Brought): Promise<void> {
    const notices: Notice[] = [];
    for (const { name, blob } of files) notices.push(await this.#add(name, blob));
    this.#notices.show(
      ...notices.sort((one, other) => Number(!other.isGood) - Number(!one.isGood)),
    );
    this.#view.draw();
  }

  async #add(file: string, blob: Blob): Promise<Notice> {
    try {
      const entry = await this.#entries.read(file, blob);
      if (entry && !(await this.#entries.keep(entry)))
        return { text: `${file}: ${say("notKept")}` };
      return { text: say(entry ? "added" : "addedBefore", { file }), isGood: true };
    } catch (error) {
      return { text: say("refused", { file, reason: messageOf(error) }) };
    }
  }

  #fail(error: unknown): void {
    this.#notices.show({ text: say("failed", { reason: messageOf(error) }) });
  }
}

function verdictOn(result: Result): string {
  const wrong = wrongScenes(result);
  if (wrong.length > 0) return say("doneWrong", { scenes: wrong.join(", ") });
  return say("done", { balls: countText(result.scaling?.ballsAt60Hz ?? 0) });
}
