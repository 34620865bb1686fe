// Finds the bodies near a box, in order of id. The loose ones are sorted into strips on every tick,
// and the filed ones only when they are filed.

import { Bodies } from "./bodies";
import { Body } from "./body";
import { Box } from "./box";
import { anyLaterEdition } from "./edition";
import { Kind } from "./kind";
import { Parts, partBytes } from "./parts";
import { Strips } from "./strips";

@unmanaged
export class Finder {
  loose: Strips;
  filed: Strips;
  /** Holds every body that meets balls. */
  ballArea: Box;
  hasSensors: bool;
  /** What each of the two has found in the search in hand, and `next` has yet to give. */
  nextLoose: Body | null;
  nextFiled: Body | null;

  static bytes(): usize {
    return partBytes<Finder>() + 2 * Strips.bytes() + partBytes<Box>();
  }

  static create(parts: Parts, bodies: Bodies): Finder {
    const finder = parts.take<Finder>();
    finder.loose = Strips.create(parts, bodies.slots, false);
    finder.filed = Strips.create(parts, bodies.slots, true);
    finder.ballArea = parts.take<Box>();
    finder.ballArea.clear();
    return finder;
  }

  reserve(bodies: i32): bool {
    return this.loose.reserve(bodies) && this.filed.reserve(bodies);
  }

  /** Call this whenever loose bodies have come, gone or been given a new way. */
  rebuild(bodies: Bodies): void {
    this.loose.bodies.copy(bodies.loose);
    this.loose.rebuild();
    this.ballArea.copy(this.loose.ballArea);
    this.ballArea.includeBox(this.filed.ballArea);
    this.hasSensors = this.loose.hasSensors || this.filed.hasSensors;
  }

  /** Starts a search, and returns the first body found. */
  first(box: Box): Body | null {
    if (!anyLaterEdition) return this.loose.first(box);
    this.nextLoose = this.loose.bodies.count > 0 ? this.loose.first(box) : null;
    this.nextFiled = this.filed.bodies.count > 0 ? this.filed.first(box) : null;
    return inline.always(this.next());
  }

  next(): Body | null {
    if (!anyLaterEdition) return this.loose.next();
    const loose = this.nextLoose;
    const filed = this.nextFiled;
    if (filed && (!loose || filed.id < loose.id)) {
      this.nextFiled = this.filed.next();
      return filed;
    }
    if (loose) this.nextLoose = this.loose.next();
    return loose;
  }

  /** Whether such a ball, staying in `way`, might meet any body. */
  @inline
  threatens(kind: Kind, way: Box): bool {
    if (!way.meets(this.ballArea)) return false;
    return this.loose.threatens(kind, way) || (anyLaterEdition && this.filed.threatens(kind, way));
  }
}
