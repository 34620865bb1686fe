import { ArcadeError, asArcadeError } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { plainInput } from "../../common/engine/input.ts";
import type { Input } from "../../common/engine/types.ts";
import { CASE_CSS } from "../case/styles.ts";
import { type Brought, picked } from "../kit/drop.ts";
import { dictionaries, fetchLanguage, type Language, languageOf } from "../kit/languages.ts";
import { adoptStyles } from "../kit/styles.ts";
import { Phrasebook } from "../kit/words.ts";
import type { ArcadeGame } from "../play/arcade-game.ts";
import { borrowEngine } from "../play/connection.ts";
import { type ArcadeStatus, HookList, type Hooks, IDLE } from "../play/hooks.ts";
import { isLive } from "../play/machine.ts";
import type { NextGame } from "../play/next-game.ts";
import {
  configAmong,
  configFor,
  defined,
  type Fields,
  type GameConfig,
  tableOf,
} from "../storage/config.ts";
import { openStore } from "../storage/open.ts";
import { chosenConfig } from "../storage/sets.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import { Store } from "../storage/store.ts";
import { settleWelcome, welcomingConfig } from "../storage/welcome.ts";
import type { Arcade } from "./arcade.ts";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  adoptChoices,
  adoptEarlyProperties,
  checkAttribute,
  DEFAULTS,
  fieldsIn,
  isCartridge,
  reflect,
  writeAttribute,
} from "./attributes.ts";
import { Cabinet } from "./cabinet.ts";
import { Catalogue, gameOfCartridge, type Parts } from "./catalogue.ts";
import { challenges } from "./features.ts";
import { openLink } from "./links.ts";
import { type Extras, type Options, sortOptions } from "./options.ts";
import { Readiness } from "./readiness.ts";

/** A server that renders pages imports this module too, and has no `HTMLElement`. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement & Attributes;

/** The attributes that mean nothing to another game. */
const OF_ONE_GAME = ["levels", "config", "challenge"];

/** `<phosphor-arcade>`. It holds a cabinet for as long as it is on a page. */
export class PhosphorArcade extends Base implements Arcade {
  static readonly observedAttributes = ATTRIBUTES;

  /** `defineArcade` puts them on its subclass. As an argument they would reach the public types. */
  readonly #parts = (this.constructor as unknown as { parts: Parts }).parts;
  readonly #catalogue = new Catalogue(this.#parts.games);
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #hooks = new HookList(this);
  readonly #readiness = new Readiness();
  readonly #phrasebook = new Phrasebook();
  readonly #store = new Store();
  #cabinet: Cabinet | undefined;
  #fields: Fields = {};
  #extras: Partial<Extras> = {};
  /** The page's fields, and its `levels`, that have given way to the player's own choice. */
  readonly #overruled = new Set<string>();
  /** What was last loaded, as JSON. */
  #loaded: { key: string } | undefined;
  #fetching: { language: Language; done: Promise<void> } | undefined;
  #updating = false;
  #destroyed = false;

  constructor() {
    super();
    adoptStyles(this.#root, CASE_CSS);
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  status(): ArcadeStatus {
    return this.#cabinet?.play.status() ?? { ...IDLE };
  }

  setup(): GameConfig | undefined {
    const { loaded, scores, state } = this.#cabinet?.play ?? {};
    if (!loaded || !scores) return undefined;
    const { view, config } = loaded;
    // A replay, a save or a game that was left waiting brings its own levels and rules.
    const isOther =
      state?.name === "replay" || tableOf(view, scores.config) !== tableOf(view, config);
    return configFor(view, isOther ? scores.config : config);
  }

  hooks(handlers: Partial<Hooks>): () => void {
    return this.#hooks.add(handlers);
  }

  update(options: Partial<Options>): void {
    if (this.#destroyed) throw closed("is destroyed");
    const { attributes, extras, fields } = sortOptions(options);
    const brought =
      isCartridge(attributes.game) && gameOfCartridge(attributes.game, this.#parts.core);
    if (brought) attributes.game = brought.name;
    const game = ("game" in attributes ? attributes.game : this.game) ?? DEFAULTS.game;
    // One game's levels and settings mean nothing to another.
    const merged = defined({ ...(game === this.game && this.#fields), ...fields });
    if ("game" in attributes || Object.keys(fields).length > 0) {
      checkFields(brought || this.#catalogue.named(game), { ...this.#inForce(merged), ...fields });
    }
    if (brought) this.#takeCartridge(brought);
    this.#fields = merged;
    if (game !== this.game || "config" in attributes) this.#overruled.clear();
    for (const name of Object.keys(options)) this.#overruled.delete(name);
    this.#extras = { ...this.#extras, ...extras };
    this.#updating = true;
    if (game !== this.game) for (const name of OF_ONE_GAME) this.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) writeAttribute(this, name, value);
    this.#updating = false;
    this.#apply();
  }

  start(): void {
    if (!isLive(this.#live.play.state)) this.#live.command("start");
  }

  pause(): void {
    this.#cabinet?.play.send({ type: "halt", reason: "host" });
  }

  resume(): void {
    this.#cabinet?.play.send({ type: "resume" });
  }

  send(input: Input): void {
    this.#live.hardware.controls.send(plainInput(input));
  }

  async open(files: Iterable<File> | Promise<Brought>): Promise<void> {
    await this.#live.features.openFiles(
      files instanceof Promise ? files : Promise.resolve(picked(files)),
    );
    await this.ready;
  }

  async watch(replay: Uint8Array | Promise<Uint8Array>): Promise<void> {
    await this.#live.features.watch(replay);
  }

  destroy(): void {
    this.#destroyed = true;
    this.#hooks.clear();
    this.#closeCabinet();
    this.#readiness.settle(closed("is destroyed"));
    this.remove();
  }

  override focus(options?: FocusOptions): void {
    this.#cabinet?.hardware.handheld.focus(options);
  }

  connectedCallback(): void {
    // A move drops the focus, without which the game would pause.
    const isPlaying = this.#cabinet?.play.state.name === "playing";
    if (isPlaying && document.activeElement === document.body) this.focus();
    if (this.#cabinet || this.#destroyed || !this.isConnected) return;
    adoptEarlyProperties(this);
    this.#cabinet = new Cabinet(this.#root, {
      hooks: this.#hooks,
      store: this.#store,
      phrasebook: this.#phrasebook,
      toggleSound: () => {
        this.sound = !this.sound;
        changeSettings(this.#store, { sound: this.sound });
      },
      look: () => this.#look(),
      choose: (change) => {
        changeSettings(this.#store, change);
        this.update(change);
      },
      playNext: (next) => this.#playNext(next),
      ready: () => this.ready,
      views: this.#catalogue.views,
      readers: this.#parts.readers,
      borrowEngine: (scope, name) => {
        const game = this.#catalogue.find(name);
        return game && borrowEngine(scope, game.connect, this.#extras.createWorker);
      },
    });
    this.#store.moveTo(this.#extras.storage);
    this.#updating = true;
    adoptChoices(this, readSettings(this.#store));
    this.#updating = false;
    this.#apply();
    this.#openLink();
    addEventListener("hashchange", this.#openLink);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its game goes on.
    queueMicrotask(() => this.isConnected || this.#closeCabinet());
  }

  attributeChangedCallback(name: Attribute, before: string | null, after: string | null): void {
    if (this.#updating) return;
    if (name === "game" && (before ?? DEFAULTS.game) !== (after ?? DEFAULTS.game)) {
      this.#fields = {};
      this.#overruled.clear();
    }
    if (name === "config") this.#overruled.clear();
    this.#overruled.delete(name);
    this.#apply();
  }

  #playNext(next: NextGame = {}): void {
    const { game = this.game, challenge, overruled = [], restored = [], ending = "shelved" } = next;
    const { play } = this.#live;
    if (isLive(play.state)) play.send({ type: "unload", ending });
    for (const name of overruled) this.#overruled.add(name);
    for (const name of restored) this.#overruled.delete(name);
    this.#loaded = undefined;
    this.update({ game, ...(challenge !== undefined && { challenge: challenge ?? undefined }) });
  }

  /** New rules under the name in play take the game in hand over, by playing its inputs again. */
  #takeCartridge(game: ArcadeGame): void {
    const replaces = game.name === this.game && game !== this.#catalogue.find(game.name);
    this.#catalogue.add(game);
    if (!replaces) return;
    this.#cabinet?.play.send({ type: "unload", ending: "shelved" });
    this.#loaded = undefined;
  }

  readonly #openLink = (): void => {
    if (this.#extras.links) openLink(this);
  };

  #inForce(options: Fields): Fields {
    return Object.fromEntries(
      Object.entries(options).filter(([name]) => !this.#overruled.has(name)),
    );
  }

  get #live(): Cabinet {
    if (!this.#cabinet) throw closed("is not on a page");
    return this.#cabinet;
  }

  /** An attribute cannot throw at whoever set it, so a bad one is reported and has its default. */
  #checked<Name extends "finish" | "volume">(name: Name): Attributes[Name] {
    try {
      checkAttribute(name, this[name]);
      return this[name];
    } catch (error) {
      console.warn(`<phosphor-arcade>: ${asArcadeError(error).message}`);
      this.#hooks.call("error", asArcadeError(error));
      return DEFAULTS[name];
    }
  }

  #look(): Pick<Attributes, "finish" | "volume"> {
    return { finish: this.#checked("finish"), volume: this.#checked("volume") };
  }

  #apply(): void {
    const cabinet = this.#cabinet;
    if (!cabinet) return;
    const { strings = {}, storage, keys, links, welcome } = this.#extras;
    const site = this.#extras.site ?? (links ? location.pathname + location.search : undefined);
    const { game, seed, levels, challenge, bare, label, sound } = this;
    const chosen = this.#inForce({ ...this.#fields, levels });
    const key = JSON.stringify([game, seed, challenge, this.config, chosen, storage, welcome]);
    this.#phrasebook.overrides = strings;
    this.#speak(cabinet);
    if (key !== this.#loaded?.key) this.#load(cabinet, { key });
    cabinet.dress({ ...this.#look(), bare, label, sound, keys, site });
  }

  /** Goes on in the language that it has until the wanted one arrives. */
  #speak(cabinet: Cabinet): void {
    // Many pages say `lang="en"` without meaning it, so there the visitor's own language counts.
    const around = this.closest("[lang]:not([lang|=en])")?.getAttribute("lang");
    const language = languageOf(this.getAttribute("lang"), around, ...navigator.languages);
    const { frame } = cabinet.hardware.handheld;
    if (dictionaries[language]) this.#phrasebook.language = language;
    else if (this.#fetching?.language !== language) {
      // A new case is not shown in English first.
      if (!this.#loaded) frame.style.opacity = "0";
      const done = fetchLanguage(language).then(() => {
        frame.style.opacity = "";
        this.#apply();
        this.#cabinet?.features.refreshMenu();
        if (this.#fetching?.done === done) this.#fetching = undefined;
      });
      this.#fetching = { language, done };
    }
    frame.lang = this.#phrasebook.words()("locale");
  }

  #load(cabinet: Cabinet, loaded: { key: string }): void {
    const { game, seed, levels, challenge } = this;
    this.#loaded = loaded;
    this.#readiness.expect();
    const settle = (error?: ArcadeError): void => {
      if (this.#loaded === loaded) this.#readiness.settle(error);
    };
    try {
      const given = { ...fieldsIn(this.config), ...this.#fields };
      const fields = { ...this.#inForce(given), ...defined({ seed }) };
      const overruled = [...this.#overruled].filter((name) =>
        name === "levels" ? levels : name in given,
      );
      const wanted = this.#catalogue.named(game);
      checkFields(wanted, fields);
      const view = Promise.all([wanted.loadView(), this.#fetching?.done]).then(([view]) => view);
      const store = new Store(this.#extras.storage);
      const choose = this.#extras.welcome ? welcomingConfig : chosenConfig;
      const config = Promise.all([
        view,
        levels && !overruled.includes("levels") && this.#fetchLevels(levels),
        openStore(store),
      ]).then(([view, fetched]) => {
        if (this.#extras.welcome) settleWelcome(store, view);
        return choose(store, view, { ...fetched, ...fields });
      });
      const contest = challenge
        ? Promise.all([view, challenges()]).then(([view, { contestOf }]) =>
            contestOf(challenge, view, store, this.#phrasebook),
          )
        : undefined;
      const { createWorker, levelsName = levels.split(/[?#]/)[0].split("/").pop() || undefined } =
        this.#extras;
      const { connect } = wanted;
      cabinet
        .load({ game, view, config, contest, levelsName, overruled, connect, createWorker })
        .then(() => settle(), settle);
    } catch (error) {
      cabinet.play.send({ type: "fail", error: asArcadeError(error) });
      cabinet.features.refreshMenu();
      settle(asArcadeError(error));
    }
    // Only now, so that the game just ended is logged where it began.
    this.#store.moveTo(this.#extras.storage);
  }

  async #fetchLevels(address: string): Promise<Fields> {
    const { game } = this;
    const { readers } = this.#parts;
    if (!readers) throw new ArcadeError("bad-setup", `${game} takes no levels`);
    return (await lazily("files", readers)).fetchLevels(address, game);
  }

  #closeCabinet(): void {
    if (!this.#cabinet) return;
    removeEventListener("hashchange", this.#openLink);
    this.#cabinet.close();
    this.#cabinet = undefined;
    this.#loaded = undefined;
    this.#readiness.settle(closed("left the page before it loaded"));
  }
}

reflect(PhosphorArcade.prototype);

function checkFields({ name, setupRules }: ArcadeGame, fields: Fields): void {
  if (setupRules) configAmong([setupRules], defined({ ...fields, game: name }));
}

function closed(cause: string): ArcadeError {
  return new ArcadeError("closed", `this arcade ${cause}`);
}
