import type { GameName } from "../../worker/common.ts";
import { ArcadeError, asArcadeError } from "../../worker/errors.ts";
import { adoptStyles } from "../case/styles.ts";
import { Cabinet, IDLE } from "../runtime/cabinet.ts";
import { type ArcadeStatus, HookList, type Hooks } from "../runtime/hooks.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import {
  ATTRIBUTES,
  type Attribute,
  checkAttribute,
  DEFAULTS,
  type Dress,
  type Fields,
  type Options,
  programmeOf,
  sortOptions,
} from "./options.ts";
import { Readiness } from "./readiness.ts";

export interface Arcade {
  /** Resolves once the game is on the tube. A change of game or setup makes a new promise. */
  readonly ready: Promise<void>;
  status(): ArcadeStatus;
  /** Returns the way to stop them. */
  hooks(handlers: Partial<Hooks>): () => void;
  /** Changes only what is given. Bad options throw, and change nothing. */
  update(options: Partial<Options>): void;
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
  #fields: Fields = {};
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
    const { attributes, fields } = sortOptions(options);
    const merged = { ...this.#fields, ...fields };
    if ("game" in attributes || Object.keys(fields).length > 0) {
      programmeOf(("game" in attributes ? attributes.game : this.#game) ?? DEFAULTS.game, merged);
    }
    this.#fields = merged;
    this.#updating = true;
    for (const [name, value] of Object.entries(attributes)) {
      if (typeof value === "string") this.setAttribute(name, value);
      else this.toggleAttribute(name, value === true);
    }
    this.#updating = false;
    this.#apply();
  }

  destroy(): void {
    this.#destroyed = true;
    this.#hooks.clear();
    this.#closeCabinet();
    this.#readiness.settle(destroyed());
    this.remove();
  }

  override focus(options?: FocusOptions): void {
    this.#cabinet?.focus(options);
  }

  connectedCallback(): void {
    if (this.#cabinet || this.#destroyed || !this.isConnected) return;
    const { sound } = readSettings();
    if (sound !== undefined) this.toggleAttribute("sound", sound);
    this.#cabinet = new Cabinet(this.#root, {
      hooks: this.#hooks,
      toggleSound: () => {
        this.update({ sound: !this.#read("sound") });
        changeSettings({ sound: this.#read("sound") });
      },
      retry: () => {
        this.#loaded = undefined;
        this.#apply();
      },
    });
    this.#apply();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and its game goes on.
    queueMicrotask(() => this.isConnected || this.#closeCabinet());
  }

  attributeChangedCallback(): void {
    if (!this.#updating) this.#apply();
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
    const appearance = {
      finish: this.#read("finish"),
      volume: this.#read("volume"),
      bare: this.#read("bare"),
      label: this.#read("label"),
    };
    cabinet.dress(appearance, this.#read("sound"));
    const key = JSON.stringify([this.#game, this.#fields]);
    if (key !== this.#loaded?.key) this.#load(cabinet, { key });
  }

  #load(cabinet: Cabinet, loaded: { key: string }): void {
    this.#loaded = loaded;
    this.#readiness.expect();
    const settle = (error?: ArcadeError): void => {
      if (this.#loaded === loaded) this.#readiness.settle(error);
    };
    try {
      cabinet.load(programmeOf(this.#game, this.#fields)).then(() => settle(), settle);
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
