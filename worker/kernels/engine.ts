import { ArcadeError } from "../../common/base/errors.ts";
import type { Core } from "../core/core.ts";
import type { PhysicsCore } from "./exports.ts";
import type { KernelClasses } from "./list.ts";
import type { Kernels } from "./types.ts";

/** One core and all that is open on it. It knows nothing of games. */
export class KernelEngine {
  readonly simd: boolean;
  #core: Core | undefined;
  readonly #open = new Set<{ close(): void }>();

  constructor(core: Core, simd: boolean) {
    this.#core = core;
    this.simd = simd;
  }

  /** Adds a method that makes each of these kernels, which must be in its core too. */
  withKernels<Classes extends KernelClasses>(
    classes: Classes,
  ): this & Pick<Kernels, keyof Classes & keyof Kernels> {
    const makers = Object.entries(classes).map(([maker, Kernel]) => [
      maker,
      (options: unknown) =>
        this.adopt((onClose) => new Kernel(this.live as PhysicsCore, options, onClose)),
    ]);
    return Object.assign(this, Object.fromEntries(makers));
  }

  close(): void {
    for (const each of this.#open) each.close();
    this.#core = undefined;
  }

  protected get live(): Core {
    if (!this.#core) throw new ArcadeError("closed", "this engine is closed");
    return this.#core;
  }

  /** Makes something that will be closed with the engine, unless it is closed before. */
  protected adopt<Made extends { close(): void }>(make: (onClose: () => void) => Made): Made {
    const made = make(() => this.#open.delete(made));
    this.#open.add(made);
    return made;
  }
}
