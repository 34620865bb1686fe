import { BODY_BYTES, Body } from "./body";
import { List } from "./list";
import { Parts, partBytes } from "./parts";

/** Some of the bodies, in order of id. */
@unmanaged
export class Roster {
  /** Where all the bodies lie. It moves as it grows, so `order` has offsets into it. */
  slots: List;
  order: List;

  static bytes(): usize {
    return partBytes<Roster>() + partBytes<List>();
  }

  static create(parts: Parts, slots: List): Roster {
    const roster = parts.take<Roster>();
    roster.slots = slots;
    roster.order = parts.list(sizeof<i32>());
    return roster;
  }

  get count(): i32 {
    return this.order.count;
  }

  set count(count: i32) {
    this.order.count = count;
  }

  @inline
  at(place: i32): Body {
    return changetype<Body>(this.slots.items + this.order.int(place));
  }

  /** Where the body with this id is, or would go. */
  placeOf(id: i32): i32 {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >> 1;
      const isBefore = this.at(middle).id < id;
      low = select(middle + 1, low, isBefore);
      high = select(high, middle, isBefore);
    }
    return low;
  }

  has(place: i32, id: i32): bool {
    return place < this.count && this.at(place).id === id;
  }

  /** It must have a higher id than all the rest. */
  push(body: Body): void {
    assert(this.count === 0 || this.at(this.count - 1).id < body.id);
    this.order.pushInt(this.offsetOf(body));
  }

  /** Adds a body, unless it is here already. */
  add(body: Body): void {
    const order = this.order;
    const place = this.placeOf(body.id);
    if (this.has(place, body.id)) return;
    order.move(place + 1, place, order.count++ - place);
    order.setInt(place, this.offsetOf(body));
  }

  copy(other: Roster): void {
    this.count = other.count;
    for (let place = 0; place < other.count; place++)
      this.order.setInt(place, other.order.int(place));
  }

  /** Takes out the bodies that are leaving, and notes their slots in `freed`, if that is given. */
  dropLeavers(freed: List | null = null): void {
    const count = this.count;
    this.count = 0;
    for (let place = 0; place < count; place++) {
      const body = this.at(place);
      if (!body.isLeaving) this.push(body);
      else if (freed) freed.pushInt(this.offsetOf(body) / BODY_BYTES);
    }
  }

  reserve(total: i32): bool {
    return this.order.reserve(total);
  }

  private offsetOf(body: Body): i32 {
    return i32(changetype<usize>(body) - this.slots.items);
  }
}
