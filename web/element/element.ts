import type { GameName } from "../../worker/common.ts";
import { ArcadeError, asArcadeError } from "../../worker/errors.ts";
import { adoptStyles } from "../case/styles.ts";
import { type Brought, picked } from "../files/drop.ts";
import { Cabinet } from "../runtime/cabinet.ts";
import { type ArcadeStatus, HookList, type Hooks, IDLE } from "../runtime/hooks.ts";
import { defined, type Fields, programmeOf } from "../runtime/programme.ts";
import { chosenProgramme } from "../storage/sets.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import { Store } from "../storage/store.ts";
import {
  ATTRIBUTES,
  type Attribute,
  checkAttribute,
  DEFAULTS,
  type Dress,
  type Extras,
  type Options,
  sortOptions,
} from "./options.ts";
import { Phrasebook } from "./phrasebook.ts";
import { Readiness } from "./readiness.ts";

export interface Arcade {
  /** Resolves once the game is on the tube. A change of game or setup makes a new promise. */
  readonly ready: Promise<void>;
  status(): ArcadeStatus;
  /** Returns the way to stop them. */
  hooks(handlers: Partial<Hooks>): () => void;
  /** Changes only what is given. Bad options throw, and change nothing. */
  update(options: Partial<Options>): void;
  /** Takes in a player's files, as if they had been dropped on it. */
  open(files: Iterable<File>): Promise<void>;
  /** Ends the game and takes the element off the page, for good. */
  destroy(): void;
  focus(options?: FocusOptions): void;
}

/** A server that renders pages imports this module too, and has no `HTMLElement`. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

/** `<phosphor-arcade>`. It holds a cabinet for as long as it is on a page. */
export class PhosphorArcade extends Base implements Arcade {
  static readonly observedAttributes = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #hooks = new HookList();
  readonly #readiness = new Readiness();
  #cabinet: Cabinet | undefined;
  readonly #phrasebook = new Phrasebook();
  readonly #store = new Store();
  #fields: Fields = {};
  #extras: Partial<Extras> = {};
  /** The game and fields last loaded, as JSON. */
  #loaded: { key: string } | undefined;
  #updating = false;
  #destroyed = false;

  constructor() {
    super();
    adoptStyles(this.#root);
  }

  get ready(): Promise<void> {
    return this.#readiness.promise;
  }

  status(): ArcadeStatus {
    return this.#cabinet?.status() ?? { ...IDLE };
  }

  hooks(handlers: Partial<Hooks>): () => void {
    return this.#hooks.add(handlers);
  }

  update(options: Partial<Options>): void {
    if (this.#destroyed) throw destroyed();
    const { attributes, extras, fields } = sortOptions(options);
    const game = ("game" in attributes ? attributes.game : this.#game) ?? DEFAULTS.game;
    // One game's levels and settings mean nothing to another.
    const { seed, record } = this.#fields;
    const merged = defined({
      ...(game === this.#game ? this.#fields : { seed, record }),
      ...fields,
    });
    if ("game" in attributes || Object.keys(fields).length > 0) programmeOf({ ...merged, game });
    this.#fields = merged;
    this.#extras = { ...this.#extras, ...extras };
    this.#store.moveTo(this.#extras.storage);
    this.#updating = true;
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "string") this.setAttribute(name, value);
      else this.toggleAttribute(name, value === true);
    }
    this.#updating = false;
    this.#apply();
  }

  async open(files: Iterable<File> | Promise<Brought>): Promise<void> {
    if (!this.#cabinet) throw new ArcadeError("closed", "this arcade is not on a page");
    await this.#cabinet.open(files instanceof Promise ? files : Promise.resolve(picked(files)));
    await this.ready;
  }

  destroy(): void {
    this.#destroyed = true;
    this.#hooks.clear();
    this.#closeCabinet();
    this.#readiness.settle(destroyed());
    this.remove();
  }

  override focus(options?: FocusOptions): void {
    this.#cabinet?.wiring.handheld.focus(options);
  }

  connectedCallback(): void {
    if (this.#cabinet || this.#destroyed || !this.isConnected) return;
    const { sound } = readSettings(this.#store);
    if (sound !== undefined) this.toggleAttribute("sound", sound);
    this.#cabinet = new Cabinet(this.#root, {
      hooks: this.#hooks,
      store: this.#store,
      words: this.#phrasebook.words,
      toggleSound: () => {
        this.update({ sound: !this.#read("sound") });
        changeSettings(this.#store, { sound: this.#read("sound") });
      },
      reload: (game = this.#game, overruled = []) => {
        this.#loaded = undefined;
        for (const field of overruled) delete this.#fields[field];
        this.update(game === this.#game ? {} : { game });
      },
    });
    this.#apply();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its game goes on.
    queueMicrotask(() => this.isConnected || this.#closeCabinet());
  }

  attributeChangedCallback(name: Attribute, before: string | null, after: string | null): void {
    if (this.#updating) return;
    const { seed, record } = this.#fields;
    if (name === "game" && before !== after) this.#fields = defined({ seed, record });
    this.#apply();
  }

  get #game(): GameName {
    return (this.getAttribute("game") ?? DEFAULTS.game) as GameName;
  }

  /** An attribute cannot throw at whoever set it, so a bad one is reported and has its default. */
  #read<Name extends keyof Dress & Attribute>(name: Name): Dress[Name] {
    const text = this.getAttribute(name);
    const fallback = DEFAULTS[name] as Dress[Name];
    if (text === null) return fallback;
    const value = typeof fallback === "boolean" ? text !== "false" && text !== "off" : text;
    try {
      checkAttribute(name, value);
      return value as Dress[Name];
    } catch (error) {
      console.warn(`<phosphor-arcade>: ${asArcadeError(error).message}`);
      this.#hooks.call("error", asArcadeError(error));
      return fallback;
    }
  }

  #apply(): void {
    const cabinet = this.#cabinet;
    if (!cabinet) return;
    this.#phrasebook.choose(this, this.#extras.strings ?? {}, () => this.#apply());
    cabinet.wiring.handheld.frame.lang = this.#phrasebook.words("locale");
    const appearance = {
      finish: this.#read("finish"),
      volume: this.#read("volume"),
      bare: this.#read("bare"),
      label: this.#read("label"),
    };
    cabinet.dress(appearance, this.#read("sound"));
    const key = JSON.stringify([this.#game, this.#fields, this.#extras.storage]);
    if (key !== this.#loaded?.key) this.#load(cabinet, { key });
  }

  #load(cabinet: Cabinet, loaded: { key: string }): void {
    this.#loaded = loaded;
    this.#readiness.expect();
    const settle = (error?: ArcadeError): void => {
      if (this.#loaded === loaded) this.#readiness.settle(error);
    };
    try {
      const programme = chosenProgramme(this.#store, this.#game, this.#fields);
      cabinet.load(programme, this.#phrasebook.arrival).then(() => settle(), settle);
    } catch (error) {
      cabinet.fail(asArcadeError(error));
      settle(asArcadeError(error));
    }
  }

  #closeCabinet(): void {
    if (!this.#cabinet) return;
    this.#cabinet.close();
    this.#cabinet = undefined;
    this.#loaded = undefined;
    this.#readiness.settle(new ArcadeError("closed", "the element left the page before it loaded"));
  }
}

function destroyed(): ArcadeError {
  return new ArcadeError("closed", "this arcade is destroyed");
}
