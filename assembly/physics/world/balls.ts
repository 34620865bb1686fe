import { ID_COUNT } from "./contract";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { MOTIONS_SHIFT, RESTING } from "./kind";
import { List } from "./list";
import { Parts, partBytes } from "./parts";

/** A record of `BallField`. The list of these is what a host is given. */
@unmanaged
export class Ball {
  x: f32;
  y: f32;
  vx: f32;
  vy: f32;

  @inline
  set(x: f32, y: f32, vx: f32, vy: f32): void {
    // Adding zero turns -0 into 0, as a tick of coasting would.
    this.x = x + 0;
    this.y = y + 0;
    this.vx = vx + 0;
    this.vy = vy + 0;
  }

  @inline
  copy(other: Ball): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(other);
    if (ASC_FEATURE_SIMD) v128.store(to, v128.load(from));
    else {
      store<u64>(to, load<u64>(from));
      store<u64>(to, load<u64>(from, 8), 8);
    }
  }
}
export const BALL_BYTES = i32(offsetof<Ball>());

export function ballAt(records: usize, index: i32): Ball {
  return changetype<Ball>(records + usize(index) * BALL_BYTES);
}

export const NO_PLACE = -1;

export const REPEAT_BITS = 3;
export const MOST_REPEATS = (1 << REPEAT_BITS) - 1;

/**
 * Sets of ids are worked on a page at a time, as bits, so that they need no memory of their own.
 */
const PAGE_SHIFT = 16;
const PAGE_IDS = 1 << PAGE_SHIFT;
const PAGE = memory.data(PAGE_IDS / 8);
const NO_PAGE = ID_COUNT;

const SAMPLES = 16;
const HEADROOM = 1.0625;

/** The first fields of `Balls` are this many lists, each with an item for every ball. */
const COLUMNS = 7;
/** In a first edition, the columns after these hold only zeros. */
const FIRST_COLUMNS = 4;
/** With the lists that follow the columns. */
const LISTS = COLUMNS + 5;

/** The live balls, oldest first. */
@unmanaged
export class Balls {
  records: List;
  ids: List;
  /** A byte: the ticks in which the ball is sure to meet no cell and no edge. */
  gridTicks: List;
  /** Another, for the bodies of the scenery. */
  sceneryTicks: List;
  kinds: List;
  /** A u16: where its `Motion` is among the world's. */
  motions: List;
  /** An i32: where `repeats.ts` keeps its touches, and in the low bits their number. */
  repeats: List;

  /** The places of those that `dropLeavers` will take out, in order. */
  leavers: List;
  /** The ids of those that the world lost in this step, their last records and their kinds. */
  lost: List;
  lostRecords: List;
  lostKinds: List;
  /** The places at which the ids stop rising, for `find`. It is empty until that needs it. */
  turns: List;
  /** See `SummaryField.issued`. */
  issued: i32;
  /** Every list can hold this many. */
  room: i32;

  static bytes(): usize {
    return partBytes<Balls>() + partBytes<List>() * LISTS;
  }

  static create(parts: Parts): Balls {
    const balls = parts.take<Balls>();
    balls.records = parts.list(BALL_BYTES);
    balls.ids = parts.list(sizeof<i32>());
    balls.gridTicks = parts.list(sizeof<u8>());
    balls.sceneryTicks = parts.list(sizeof<u8>());
    balls.kinds = parts.list(sizeof<u8>());
    balls.motions = parts.list(sizeof<u16>());
    balls.repeats = parts.list(sizeof<i32>());
    balls.leavers = parts.list(sizeof<i32>());
    balls.lost = parts.list(sizeof<i32>());
    balls.lostRecords = parts.list(BALL_BYTES);
    balls.lostKinds = parts.list(sizeof<u8>());
    balls.turns = parts.list(sizeof<i32>());
    return balls;
  }

  get count(): i32 {
    return this.records.count;
  }

  set count(count: i32) {
    assert(count <= this.records.capacity);
    for (let index = 0; index < COLUMNS; index++) this.column(index).count = count;
    this.turns.count = 0;
  }

  @inline
  at(place: i32): Ball {
    return changetype<Ball>(this.records.items + usize(place) * BALL_BYTES);
  }

  @inline
  gridTicksOf(place: i32): i32 {
    return load<u8>(this.gridTicks.items + place);
  }

  @inline
  sceneryTicksOf(place: i32): i32 {
    return load<u8>(this.sceneryTicks.items + place);
  }

  @inline
  setCountdowns(place: i32, gridTicks: i32, sceneryTicks: i32): void {
    store<u8>(this.gridTicks.items + place, gridTicks);
    store<u8>(this.sceneryTicks.items + place, sceneryTicks);
  }

  @inline
  kindOf(place: i32): i32 {
    return anyLaterEdition ? load<u8>(this.kinds.items + place) : 0;
  }

  @inline
  motionOf(place: i32): usize {
    return load<u16>(this.motions.items + usize(place) * sizeof<u16>());
  }

  @inline
  isResting(place: i32): bool {
    return anyLaterEdition && (this.motionOf(place) & RESTING) !== 0;
  }

  setKind(place: i32, kind: i32): void {
    store<u8>(this.kinds.items + place, kind);
    this.setMotion(place, kind << MOTIONS_SHIFT);
  }

  rest(place: i32): void {
    this.setMotion(place, this.motionOf(place) | RESTING);
  }

  /** Forgets all that was foreseen of a ball. */
  @inline
  wake(place: i32): void {
    this.setCountdowns(place, 0, 0);
    if (!anyLaterEdition) return;
    this.setMotion(place, this.motionOf(place) & ~RESTING);
    this.repeats.setInt(place, this.repeats.int(place) & ~MOST_REPEATS);
  }

  /** How far nearly all of them go in a tick, by a sample. */
  usualSpeed(): f64 {
    let fastest: f32 = 0;
    for (let sample = 0; sample < SAMPLES; sample++) {
      const ball = this.at((sample * this.count) / SAMPLES);
      fastest = max(fastest, ball.vx * ball.vx + ball.vy * ball.vy);
    }
    return sqrt<f32>(fastest) * HEADROOM;
  }

  /** Ends the countdowns of the balls from `first` on. */
  forgetFrom(first: i32): void {
    memory.fill(this.gridTicks.at(first), 0, this.count - first);
    memory.fill(this.sceneryTicks.at(first), 0, this.count - first);
  }

  /** Makes the balls from `first` on new, with these kinds, or with kind 0 if `kinds` is 0. */
  renewFrom(first: i32, kinds: usize): void {
    const count = this.count - first;
    this.forgetFrom(first);
    if (!anyLaterEdition) return;
    memory.fill(this.repeats.at(first), 0, count * sizeof<i32>());
    if (kinds) {
      for (let index = 0; index < count; index++)
        this.setKind(first + index, load<u8>(kinds + index));
    } else {
      memory.fill(this.kinds.at(first), 0, count);
      memory.fill(this.motions.at(first), 0, count * sizeof<u16>());
    }
  }

  /** Adds balls at the end, each with the next id that is not in use. */
  append(records: usize, kinds: usize, count: i32): void {
    const first = this.count;
    let page = NO_PAGE;
    this.count = first + count;
    for (let index = 0; index < count; index++) {
      let id = this.nextId();
      // Only once every id has been given out can the next be one that a ball still has.
      while (this.issued >= ID_COUNT) {
        if (id >> PAGE_SHIFT !== page) markPage(id >> PAGE_SHIFT, this.ids.items, first);
        page = id >> PAGE_SHIFT;
        if (!isMarked(id)) break;
        id = this.nextId();
      }
      const given = ballAt(records, index);
      this.at(first + index).set(given.x, given.y, given.vx, given.vy);
      this.ids.setInt(first + index, id);
    }
    this.renewFrom(first, kinds);
  }

  /** Stores a ball, whose next tick is then looked at afresh. */
  put(place: i32, x: f32, y: f32, vx: f32, vy: f32): void {
    this.at(place).set(x, y, vx, vy);
    this.wake(place);
  }

  /** Call this in order of place, or else `markLeaving` too. `last` is where the ball left. */
  lose(place: i32, last: Ball): void {
    this.leavers.pushInt(place);
    this.lost.pushInt(this.ids.int(place));
    if (!anyLaterEdition) return;
    this.lostRecords.push<Ball>().copy(last);
    store<u8>(this.lostKinds.push<usize>(), this.kindOf(place));
  }

  /** For balls that are lost in no order: marks one, by a place that no live ball can have. */
  markLeaving(place: i32): void {
    this.at(place).x = -1;
  }

  isLeaving(place: i32): bool {
    return this.at(place).x < 0;
  }

  dropMarked(): void {
    if (this.leavers.count === 0) return;
    this.leavers.count = 0;
    for (let place = 0; place < this.count; place++)
      if (this.isLeaving(place)) this.leavers.pushInt(place);
    this.dropLeavers();
  }

  /**
   * The place of the ball with this id, or `NO_PLACE`. Ids rise, but for where they start again.
   */
  find(id: i32): i32 {
    const place = this.search(id, 0, this.count);
    if (place !== NO_PLACE) return place;
    const turns = this.turns;
    if (turns.count === 0) {
      for (let end = 1; end <= this.count; end++)
        if (end === this.count || this.ids.int(end) < this.ids.int(end - 1)) turns.pushInt(end);
    }
    spend(turns.count * Cost.test);
    for (let run = 0, first = 0; run < turns.count; first = turns.int(run++)) {
      const found = this.search(id, first, turns.int(run));
      if (found !== NO_PLACE) return found;
    }
    return NO_PLACE;
  }

  /** Takes out the balls with these ids, and ignores an id that no ball has. */
  remove(wanted: usize, count: i32): void {
    const ids = this.ids;
    for (let page = 0; page !== NO_PAGE; ) {
      const next = markPage(page, wanted, count);
      for (let place = 0; place < ids.count; place++) {
        const id = ids.int(place);
        if (id >> PAGE_SHIFT === page && isMarked(id)) this.leavers.pushInt(place);
      }
      this.dropLeavers();
      page = next;
    }
  }

  /** Closes the gaps, and keeps the order. */
  dropLeavers(): void {
    const leavers = this.leavers;
    if (leavers.count === 0) return;
    const columns = anyLaterEdition ? COLUMNS : FIRST_COLUMNS;
    for (let gone = 0; gone < leavers.count; gone++) {
      const from = leavers.int(gone) + 1;
      const kept = (gone + 1 < leavers.count ? leavers.int(gone + 1) : this.count) - from;
      assert(kept >= 0);
      if (kept === 0) continue;
      for (let index = 0; index < columns; index++)
        this.column(index).move(from - gone - 1, from, kept);
    }
    this.count -= leavers.count;
    leavers.count = 0;
  }

  /** Makes room for this many balls in all. A step may add or lose every one. */
  reserve(total: i32): bool {
    if (total <= this.room) return true;
    for (let index = 0; index < LISTS; index++)
      if (!this.column(index).reserve(total)) return false;
    this.room = total;
    return true;
  }

  private column(index: i32): List {
    return load<List>(changetype<usize>(this) + index * sizeof<usize>());
  }

  @inline
  private setMotion(place: i32, motion: usize): void {
    store<u16>(this.motions.items + usize(place) * sizeof<u16>(), motion);
  }

  private search(id: i32, first: i32, end: i32): i32 {
    let low = first;
    for (let high = end; low < high; ) {
      const middle = (low + high) >> 1;
      const isBefore = this.ids.int(middle) < id;
      low = select(middle + 1, low, isBefore);
      high = select(high, middle, isBefore);
    }
    return low < end && this.ids.int(low) === id ? low : NO_PLACE;
  }

  private nextId(): i32 {
    const id = this.issued & (ID_COUNT - 1);
    this.issued = this.issued + 1 === 2 * ID_COUNT ? ID_COUNT : this.issued + 1;
    return id;
  }
}

/** Marks those of the ids that lie in a page. Returns the next page that has any. */
function markPage(page: i32, ids: usize, count: i32): i32 {
  memory.fill(PAGE, 0, PAGE_IDS / 8);
  let next = NO_PAGE;
  for (let index = 0; index < count; index++) {
    const id = load<i32>(ids + index * sizeof<i32>());
    if (id >> PAGE_SHIFT > page) next = min(next, id >> PAGE_SHIFT);
    else if (id >> PAGE_SHIFT === page)
      store<u8>(byteOf(id), load<u8>(byteOf(id)) | (1 << u8(id & 7)));
  }
  return next;
}

function isMarked(id: i32): bool {
  return ((load<u8>(byteOf(id)) >> u8(id & 7)) & 1) !== 0;
}

function byteOf(id: i32): usize {
  return PAGE + ((id & (PAGE_IDS - 1)) >> 3);
}
