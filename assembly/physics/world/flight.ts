import { Kind } from "./kind";
import { Path } from "./path";

/** One ball, while its tick is being worked out. */
@unmanaged
export class Flight extends Path {
  id: i32;
  kind: Kind;
  contacts: i32;
  /** How many contacts in a row have taken no time. */
  instants: i32;
  /** Where its touches begin in the world's list. */
  firstTouch: i32;
  /** An edit is moving bodies, and the ball only gives way. It bounces off and breaks nothing. */
  isShoved: bool;
  metBody: bool;
  nearsLoose: bool;
  /** In a trial it does no damage, and only notes whether it would. */
  isTrial: bool;
  wouldStrike: bool;
  /** It may stay inside a closed outline that has landed on it. */
  mayStay: bool;

  // The last contact.
  lastWasSoft: bool;
  lastX: f64;
  lastY: f64;
  lastEscapeSpeed: f64;
  /** Its cell's index, or its body's address with the bits turned over. */
  lastThing: i32;

  /** The part of its velocity that a gap of its own width is holding back until the tick ends. */
  heldX: f64;
  heldY: f64;

  /** Call this with `set`, before anything else. */
  @inline
  begin(id: i32, kind: Kind): void {
    this.id = id;
    this.kind = kind;
    this.contacts = this.instants = 0;
    this.isShoved = this.metBody = this.mayStay = this.lastWasSoft = false;
    this.nearsLoose = this.isTrial = this.wouldStrike = false;
    this.heldX = this.heldY = 0;
  }
}
