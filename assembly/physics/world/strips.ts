// Finds which of some bodies are near a box. Each axis is cut into strips, and each strip has two
// sets of bodies, as bits: those that start by its end, and those that end after its start. A box's
// neighbours are where four such sets meet. They come in order of id, whatever their sizes.

import { Pointer } from "../../core/arrays";
import { Body } from "./body";
import { Box } from "./box";
import { MOST_BODIES } from "./contract";
import { Cost, spend } from "./effort";
import { Kind } from "./kind";
import { List } from "./list";
import { clamp, indexAt, least, most } from "./maths";
import { Parts, partBytes } from "./parts";
import { Roster } from "./roster";

const MOST_STRIPS = 128;
/** Asking each of this many bodies is quicker than asking the strips. */
const FEW_BODIES = 4;
const BODIES_A_STRIP = 4;
const WORD_BYTES = i32(sizeof<u64>());

/**
 * The strips reach this many mean deviations from the crowd's middle, so a stray spoils nothing.
 */
const SPREAD = 3;

enum Side {
  left,
  right,
  top,
  bottom,
}
const SIDES = 4;

/** The words of a search that have any bit set, and the place of each one's first body. */
const MOST_WORDS = MOST_BODIES >> 6;
const WORDS = changetype<Pointer<u64>>(memory.data(MOST_WORDS * WORD_BYTES, 8));
const FIRST_PLACES = changetype<Pointer<i32>>(memory.data(MOST_WORDS * sizeof<i32>(), 4));

@unmanaged
export class Strips {
  /** The bodies as they were at the last `rebuild`. Some may since have left, or come loose. */
  bodies: Roster;
  holdsFiled: bool;
  sets: List;
  /** The bodies that `collect` found. */
  collected: List;
  setBytes: i32;
  /**
   * For each strip down, two u16s: where its set of bottoms starts to have bits, and where its set
   * of tops ends. Hosts mostly number bodies row by row, and a search then skips most of each set.
   */
  spans: usize;
  strips: i32;
  /** What the strips cover. The first and the last take all that is beyond. */
  area: Box;
  stripsAcross: f64;
  stripsDown: f64;
  /** Holds every body that meets balls. */
  ballArea: Box;
  meanReach: f64;
  hasSensors: bool;

  // The search in hand.
  sought: Box;
  lefts: usize;
  rights: usize;
  tops: usize;
  bottoms: usize;
  byte: i32;
  endByte: i32;
  found: u64;

  static bytes(): usize {
    return (
      partBytes<Strips>() +
      Roster.bytes() +
      2 * partBytes<List>() +
      2 * partBytes<Box>() +
      4 * MOST_STRIPS
    );
  }

  static create(parts: Parts, slots: List, holdsFiled: bool): Strips {
    const strips = parts.take<Strips>();
    strips.bodies = Roster.create(parts, slots);
    strips.holdsFiled = holdsFiled;
    strips.sets = parts.list(WORD_BYTES);
    strips.collected = parts.list(sizeof<usize>());
    strips.spans = parts.bytes(4 * MOST_STRIPS);
    strips.area = parts.take<Box>();
    strips.ballArea = parts.take<Box>();
    strips.ballArea.clear();
    return strips;
  }

  reserve(bodies: i32): bool {
    const words = SIDES * stripsFor(bodies) * wordsFor(bodies);
    return (
      this.sets.reserve(words) && this.collected.reserve(bodies) && this.bodies.reserve(bodies)
    );
  }

  /** 1 if a body that was put in `bodies` still belongs there, or else 0. */
  @inline
  holds(body: Body): i32 {
    return i32(body.isFiled === this.holdsFiled) & i32(!body.isLeaving);
  }

  /** Call this after filling `bodies`. */
  rebuild(): void {
    const bodies = this.bodies;
    this.strips = stripsFor(bodies.count);
    this.setBytes = wordsFor(bodies.count) * WORD_BYTES;
    this.survey();
    if (bodies.count === 0) return;
    if (this.strips > 1) this.fitStrips();
    const bytes = this.setAt(SIDES, 0) - this.sets.items;
    // Growing a list keeps only what it counts.
    this.sets.count = i32(bytes) / WORD_BYTES;
    assert(this.sets.count <= this.sets.capacity);
    spend(bodies.count * Cost.leg);
    // For a few bodies, a loop is quicker than the engine's call.
    if (this.strips > 1) memory.fill(this.sets.items, 0, bytes);
    else for (let at: usize = 0; at < bytes; at += WORD_BYTES) store<u64>(this.sets.items + at, 0);
    for (let place = 0; place < bodies.count; place++) {
      const box = bodies.at(place).box;
      // After a store every field has to be loaded again, so all four are found first.
      const lefts = this.setAt(Side.left, this.stripAcross(box.left));
      const rights = this.setAt(Side.right, this.stripAcross(box.right));
      const tops = this.setAt(Side.top, this.stripDown(box.top));
      const bottoms = this.setAt(Side.bottom, this.stripDown(box.bottom));
      mark(lefts, place);
      mark(rights, place);
      mark(tops, place);
      mark(bottoms, place);
    }
    for (let strip = 1, back = this.strips - 2; back >= 0; strip++, back--) {
      this.join(Side.left, strip, strip - 1);
      this.join(Side.top, strip, strip - 1);
      this.join(Side.right, back, back + 1);
      this.join(Side.bottom, back, back + 1);
    }
    this.fitSpans();
  }

  /** Starts a search, and returns the first body found. */
  first(box: Box): Body | null {
    const count = this.bodies.count;
    if (count === 0) return null;
    this.sought = box;
    if (count <= FEW_BODIES) {
      this.byte = this.endByte = 0;
      this.found = (u64(1) << u64(count)) - 1;
    } else {
      inline.always(this.aim(box));
      this.byte -= WORD_BYTES;
      this.found = 0;
    }
    return this.next();
  }

  next(): Body | null {
    let byte = this.byte;
    let found = this.found;
    while (true) {
      while (!found) {
        byte += WORD_BYTES;
        if (byte >= this.endByte) return null;
        found = inline.always(this.wordAt(byte));
      }
      const body = this.bodies.at(byte * 8 + i32(ctz(found)));
      found &= found - 1;
      spend(2 * Cost.glance);
      if (!(i32(body.box.meets(this.sought)) & this.holds(body))) continue;
      this.byte = byte;
      this.found = found;
      return body;
    }
  }

  /** Whether such a ball, staying in `way`, might meet any of them. */
  threatens(kind: Kind, way: Box): bool {
    if (!way.meets(this.ballArea)) return false;
    for (let body = this.first(way); body; body = this.next()) {
      if (body.threatens(kind, way)) return true;
    }
    return false;
  }

  /**
   * Lists all the bodies from `place` on that share strips with a box, and returns their number.
   * It takes no branch on what it finds, so in a crowd it is quicker than `first` and `next`.
   */
  collect(box: Box, place: i32 = 0): i32 {
    if (place >= this.bodies.count) return 0;
    inline.always(this.aim(box));
    const lefts = this.lefts;
    const rights = this.rights;
    const tops = this.tops;
    const bottoms = this.bottoms;
    let words = 0;
    let wanted = ~u64(0) << u64(place & 63);
    for (let byte = (place >> 6) * WORD_BYTES, end = this.endByte; byte < end; byte += WORD_BYTES) {
      const across = load<u64>(lefts + byte) & load<u64>(rights + byte);
      const word = across & load<u64>(tops + byte) & load<u64>(bottoms + byte) & wanted;
      WORDS[words] = word;
      FIRST_PLACES[words] = byte * 8;
      words += i32(word !== 0);
      wanted = ~u64(0);
    }
    let count = 0;
    for (let at = 0; at < words; ) {
      const word = WORDS[at];
      const body = this.bodies.at(FIRST_PLACES[at] + i32(ctz(word)));
      const rest = word & (word - 1);
      WORDS[at] = rest;
      at += i32(rest === 0);
      count = this.keep(count, body, this.holds(body));
    }
    spend(count * Cost.test);
    return count;
  }

  bodyAt(index: i32): Body {
    return changetype<Body>(this.collected.int(index));
  }

  /** Narrows what was collected: puts `body` after the `count` kept so far, if it is wanted. */
  @inline
  keep(count: i32, body: Body, isWanted: i32): i32 {
    this.collected.setInt(count, changetype<i32>(body));
    return count + isWanted;
  }

  private aim(box: Box): void {
    this.lefts = this.setAt(Side.left, this.stripAcross(box.right));
    this.rights = this.setAt(Side.right, this.stripAcross(box.left));
    const lowest = this.stripDown(box.bottom);
    const highest = this.stripDown(box.top);
    this.tops = this.setAt(Side.top, lowest);
    this.bottoms = this.setAt(Side.bottom, highest);
    this.byte = load<u16>(this.spans + 4 * highest);
    this.endByte = load<u16>(this.spans + 4 * lowest, 2);
    spend(Cost.test + (max(this.endByte - this.byte, 0) >> 2));
  }

  private wordAt(byte: i32): u64 {
    const across = load<u64>(this.lefts + byte) & load<u64>(this.rights + byte);
    return across & load<u64>(this.tops + byte) & load<u64>(this.bottoms + byte);
  }

  private survey(): void {
    const bodies = this.bodies;
    let reach: f64 = 0;
    this.area.clear();
    this.ballArea.clear();
    this.hasSensors = false;
    for (let place = 0; place < bodies.count; place++) {
      const body = bodies.at(place);
      body.fitBox();
      reach += body.reach;
      this.area.includeBox(body.box);
      if (!body.meetsBalls) continue;
      this.ballArea.includeBox(body.box);
      if (body.sensor) this.hasSensors = true;
    }
    this.meanReach = reach / max(bodies.count, 1);
  }

  /** The sets of tops grow from strip to strip, and those of bottoms shrink. */
  private fitSpans(): void {
    const last = this.strips - 1;
    for (let strip = 0, start = 0, end = this.setBytes; strip <= last; strip++) {
      const bottoms = this.setAt(Side.bottom, strip);
      const tops = this.setAt(Side.top, last - strip);
      while (start < this.setBytes && !load<u64>(bottoms + start)) start += WORD_BYTES;
      while (end > 0 && !load<u64>(tops + end - WORD_BYTES)) end -= WORD_BYTES;
      store<u16>(this.spans + 4 * strip, start);
      store<u16>(this.spans + 4 * (last - strip), end, 2);
    }
  }

  private fitStrips(): void {
    const bodies = this.bodies;
    const share = 1 / f64(bodies.count);
    let x: f64 = 0;
    let y: f64 = 0;
    let across: f64 = 0;
    let down: f64 = 0;
    for (let place = 0; place < bodies.count; place++) {
      x += bodies.at(place).to.x * share;
      y += bodies.at(place).to.y * share;
    }
    for (let place = 0; place < bodies.count; place++) {
      across += abs(bodies.at(place).to.x - x) * share * SPREAD;
      down += abs(bodies.at(place).to.y - y) * share * SPREAD;
    }
    const area = this.area;
    area.left = most(area.left, x - across);
    area.top = most(area.top, y - down);
    this.stripsAcross = this.strips / most(least(area.right, x + across) - area.left, 1e-9);
    this.stripsDown = this.strips / most(least(area.bottom, y + down) - area.top, 1e-9);
  }

  private stripAcross(x: f64): i32 {
    return indexAt(clamp((x - this.area.left) * this.stripsAcross, 0.5, this.strips - 0.5));
  }

  private stripDown(y: f64): i32 {
    return indexAt(clamp((y - this.area.top) * this.stripsDown, 0.5, this.strips - 0.5));
  }

  private setAt(side: Side, strip: i32): usize {
    return this.sets.items + (side * this.strips + strip) * this.setBytes;
  }

  private join(side: Side, strip: i32, other: i32): void {
    const into = this.setAt(side, strip);
    const from = this.setAt(side, other);
    const end = this.setBytes;
    let byte = 0;
    if (ASC_FEATURE_SIMD) {
      for (; byte + 16 <= end; byte += 16)
        v128.store(into + byte, v128.or(v128.load(into + byte), v128.load(from + byte)));
    }
    for (; byte < end; byte += WORD_BYTES)
      store<u64>(into + byte, load<u64>(into + byte) | load<u64>(from + byte));
  }
}

function stripsFor(bodies: i32): i32 {
  return min(1 + bodies / BODIES_A_STRIP, MOST_STRIPS);
}

function wordsFor(bodies: i32): i32 {
  return (bodies + 63) >> 6;
}

function mark(set: usize, place: i32): void {
  const at = set + (place >> 3);
  store<u8>(at, load<u8>(at) | (1 << u8(place & 7)));
}
