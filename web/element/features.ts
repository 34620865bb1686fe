import { type ArcadeError, asArcadeError } from "../../common/base/errors.ts";
import { lazily, MissingPart } from "../../common/base/lazily.ts";
import type { RemoteGames } from "../../worker/client/types.ts";
import type { EndingCard } from "../ending/card.ts";
import type { FilesHost } from "../files/intake.ts";
import type { Command } from "../input/actions.ts";
import { type Brought, picked } from "../kit/drop.ts";
import { withRetry } from "../kit/retry.ts";
import { Scope } from "../kit/scope.ts";
import type { Phrasebook } from "../kit/words.ts";
import type { MenuHost } from "../menu/context.ts";
import type { Menu, Page } from "../menu/menu.ts";
import type { HookList } from "../play/hooks.ts";
import type { PlaysNext } from "../play/next-game.ts";
import type { Play } from "../play/play.ts";
import type { Devices } from "../play/presenter.ts";
import type { Recording } from "../play/recording.ts";
import type { GameView } from "../play/view.ts";
import type { Viewer } from "../replay/viewer.ts";
import type { Run } from "../share/run.ts";
import type { Store } from "../storage/store.ts";

export interface FeaturesHost extends PlaysNext, Pick<FilesHost, "views" | "readers"> {
  hooks: HookList;
  store: Store;
  phrasebook: Phrasebook;
  toggleSound(): void;
  look: MenuHost["look"];
  choose: MenuHost["choose"];
  applySettings(): void;
  command(command: Command): void;
  /** The address of a site that opens links, if the page has named one. */
  site(): string | undefined;
  /** Resolves when the game that was last asked for has loaded. */
  ready(): Promise<void>;
  /** The engine of a game, until `scope` closes, if the element has that game. */
  borrowEngine(scope: Scope, game: string): Promise<RemoteGames> | undefined;
}

const replays = () => lazily("replays", () => import("../replay/index.ts"));
const sharing = () => lazily("sharing", () => import("../share/index.ts"));
type Sharing = Awaited<ReturnType<typeof sharing>>;
export const challenges = () => lazily("challenges", () => import("../challenge/index.ts"));

/** Fetches the menu, the ending, the replay viewer and the other features when each is first wanted. */
export class Features {
  readonly #play: Play;
  readonly #devices: Devices;
  readonly #host: FeaturesHost;
  #menu: Menu | undefined;
  #viewer: Viewer | undefined;
  #ending: EndingCard | undefined;
  #lastState = "";

  constructor(play: Play, devices: Devices, host: FeaturesHost) {
    this.#play = play;
    this.#devices = devices;
    this.#host = host;
  }

  /** Without a `page`, it opens at its first. */
  openMenu(page?: Page): void {
    if (!this.#play.loaded) return;
    this.#play.send({ type: "halt", reason: "menu" });
    const open = async (): Promise<void> => {
      const { Menu } = await lazily("menu", () => import("../menu/menu.ts"));
      const { handheld, controls, speaker } = this.#devices;
      this.#menu ??= new Menu(handheld, this.#play, {
        ...this.#host,
        keys: () => controls.keys,
        hand: () => controls.hand,
        soundIsOn: () => speaker.on,
        // The case says what was wrong.
        openFiles: (files) => void this.openFiles(Promise.resolve(picked(files))).catch(() => {}),
        watch: (replay) => void this.watch(replay).catch(() => {}),
        share: (view, id) => this.#shareKept(view, id),
        attempt: (work) => void this.#reporting(work).catch(() => {}),
      });
      this.#menu.open(page);
    };
    this.withRetry(open).catch((error) => this.#play.complain(asArcadeError(error)));
  }

  /** If `work` needs a part that does not arrive, the glass says so and offers to try again. */
  withRetry(work: () => Promise<void>): Promise<void> {
    const words = this.#host.phrasebook.words();
    return withRetry(work, (act) =>
      this.#devices.handheld.glass.ask([words("missingPart")], { label: words("retry"), act }),
    );
  }

  /** Call this when a load has ended, well or badly. */
  refreshMenu(): void {
    if (this.#play.state.name === "failed") this.#menu?.close();
    else this.#menu?.refresh();
  }

  /** Keeps the ending and the viewer in step with play, and takes each away with its game. */
  follow(): void {
    this.#followEnding();
    if (this.#play.state.name === "replay") this.#viewer?.show();
    else if (this.#viewer) {
      this.#closeViewer();
      this.#host.hooks.call("watch", { replay: undefined });
    }
  }

  /** Returns false if no replay is being watched. */
  toggleReplay(): boolean {
    this.#viewer?.toggle();
    return this.#viewer !== undefined;
  }

  openFiles(brought: Promise<Brought>): Promise<void> {
    return this.#reporting(async () => {
      const loading = lazily("files", () => import("../files/intake.ts"));
      const [{ takeIn }, files] = await Promise.all([loading, brought]);
      const { lines, replay, next } = await takeIn(files, this.#play, this.#host);
      if (replay) await this.#verifyAndView(replay);
      if (next) this.#host.playNext(next);
      this.#devices.handheld.glass.showNotice(...lines);
      this.#devices.handheld.focus();
    });
  }

  /** Throws, and changes nothing, if the replay is false. One of another game turns to that game. */
  watch(replay: Uint8Array | Promise<Uint8Array>): Promise<void> {
    return this.#reporting(async () => this.#verifyAndView(await replay));
  }

  /** The replay must be one that was verified, or that was just recorded. */
  async view(replay: Uint8Array, checked?: Recording): Promise<void> {
    const { loaded } = this.#play;
    const { Viewer, recordingOf } = await replays();
    if (!loaded || loaded !== this.#play.loaded) return;
    const recording = checked ?? recordingOf(replay);
    await this.#play.open({ role: "replay", recording, upTo: 0, paused: false });
    if (this.#play.state.name !== "replay") return;
    this.#closeViewer();
    const race = async (): Promise<void> => {
      const challenge = await (await challenges()).rivalIn(recording, loaded.engine);
      // The player may have turned to something else meanwhile.
      if (this.#viewer === viewer) this.#host.playNext({ challenge });
    };
    const { handheld } = this.#devices;
    const share = (): Promise<void> =>
      this.#share(({ replayedRun }) => ({
        ...replayedRun(loaded.view, replay),
        scenes: this.#play.scenes(),
      }));
    const viewer = new Viewer(recording, this.#play, handheld, this.#host.phrasebook, {
      race: () => this.#reporting(race).catch(() => {}),
      share: () => this.#reporting(share).catch(() => {}),
    });
    this.#viewer = viewer;
    this.#host.hooks.call("watch", { replay: replay.slice() });
  }

  /** Gives the maker of a cartridge that threw its stack, and a replay of the fault. */
  reportFault({ message, cause, replay }: ArcadeError): void {
    console.error(message, ...(cause ? [cause] : []));
    if (!replay) return;
    const { store, phrasebook } = this.#host;
    replays().then(
      ({ keepFault }) =>
        keepFault({ replay, message }, store, this.#devices.handheld.glass, phrasebook.words()),
      // The `error` hook has the replay too.
      () => {},
    );
  }

  async download(replay: Uint8Array): Promise<void> {
    const stem = `${this.#play.loaded?.view.name}-${this.#play.status().score}`;
    await (await replays()).saveReplay(replay, stem, this.#host.phrasebook.words());
  }

  async showEnding(): Promise<void> {
    const card = await this.#fetchEnding();
    if (this.#play.state.name === "over") card.open();
  }

  shareEnded(): Promise<void> {
    return this.#share(({ endedRun }) => endedRun(this.#play));
  }

  /** The menu waits underneath. */
  #shareKept(view: GameView, id: string): Promise<void> {
    const share = () => this.#share(({ keptRun }) => keptRun(this.#host.store, view, id));
    return this.#reporting(share, false).catch(() => {});
  }

  async #share(runFrom: (module: Sharing) => Run | Promise<Run>): Promise<void> {
    const { store, phrasebook, site } = this.#host;
    this.#play.send({ type: "halt", reason: "menu" });
    const module = await sharing();
    await module.share(await runFrom(module), { store, phrasebook, site: site() });
  }

  async #verifyAndView(replay: Uint8Array): Promise<void> {
    const [{ checkReplay }] = await Promise.all([replays(), this.#host.ready()]);
    if (!this.#play.loaded) return;
    this.#menu?.close();
    const words = this.#host.phrasebook.words();
    const { glass } = this.#devices.handheld;
    const progress = glass.showProgress(words("checkingReplay"), words("cancel"));
    const scope = new Scope();
    scope.onClose(() => progress.close());
    const engineOf = (game: string) => this.#host.borrowEngine(scope, game);
    const recording = await checkReplay(replay, engineOf, progress.report).finally(() =>
      scope.close(),
    );
    if (!recording) return;
    const { game } = recording.setup;
    if (game !== this.#play.loaded?.view.name) this.#host.playNext({ game });
    await this.#host.ready();
    await this.view(replay, recording);
  }

  async #fetchEnding(): Promise<EndingCard> {
    const { EndingCard } = await lazily("the ending", () => import("../ending/card.ts"));
    const { handheld, controls } = this.#devices;
    const host = { command: this.#host.command, hand: () => controls.hand };
    this.#ending ??= new EndingCard(handheld, this.#play, host);
    return this.#ending;
  }

  #followEnding(): void {
    const { name } = this.#play.state;
    const isNew = name !== this.#lastState;
    this.#lastState = name;
    // By the time that the game ends, the network may be gone, and a screen reader must be listening.
    if (isNew && name === "playing") this.#fetchEnding().catch(() => {});
    if (name !== "over") this.#ending?.close();
    else if (isNew) this.#host.command("result");
    else this.#ending?.refresh();
  }

  #closeViewer(): void {
    this.#viewer?.close();
    this.#viewer = undefined;
  }

  /** Does something with a player's file or link, and says on the glass if it fails. */
  async #reporting(work: () => Promise<void>, closesMenu = true): Promise<void> {
    try {
      await this.withRetry(work);
      if (closesMenu) this.#menu?.close();
    } catch (cause) {
      this.#menu?.close();
      const error = asArcadeError(cause);
      const { phrasebook } = this.#host;
      this.#play.send({ type: "halt", reason: "badFile" });
      const lines = [phrasebook.words()("notOpened"), phrasebook.explain(error)];
      if (!(error instanceof MissingPart)) this.#devices.handheld.glass.showNotice(...lines);
      this.#host.hooks.call("error", error);
      throw error;
    }
  }
}
