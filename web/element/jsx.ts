// "phosphor-arcade/jsx": the same exports as "phosphor-arcade", and the tag's type in React's JSX.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { ArcadeEvents } from "../play/hooks.ts";
import type { Attributes } from "./attributes.ts";
import type { Options, PhosphorArcade } from "./index.ts";

export * from "./index.ts";

/** React 19 listens for a custom element's event by its exact name, as in `onarcade-over`. */
type Listeners = {
  [Type in keyof ArcadeEvents as `on${Type}`]?: (event: ArcadeEvents[Type]) => void;
};

export type ArcadeProps = DetailedHTMLProps<HTMLAttributes<PhosphorArcade>, PhosphorArcade> &
  Partial<Omit<Attributes, "game">> &
  Pick<Options, "game"> &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "phosphor-arcade": ArcadeProps;
    }
  }
}
