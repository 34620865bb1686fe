import { Pointer } from "./arrays";
import { Button, CommonEvent, Phase, POINTER_SHIFT, POINTER_STEPS } from "./contract";
import { Hash } from "./hash";
import { emit } from "./output";

/** The head of every game's block: what all games have, and how they move between phases. */
@unmanaged
export class Game {
  id: i32;
  /** Where rules have changed, they branch on this, so that an old replay plays as it did. */
  rulesVersion: i32;
  phase: i32;
  /** Ticks spent in this phase. */
  phaseTicks: i32;
  tick: i32;
  score: i32;
  lives: i32;
  level: i32;
  generator: u32;
  input: i32;
  previousInput: i32;
  /** The address of its settings and levels. They never change, so copies of the block share them. */
  setup: usize;

  /** A word of the setup. */
  setting(field: i32): i32 {
    return changetype<Pointer<i32>>(this.setup)[field];
  }

  held(button: Button): bool {
    return (this.input & button) !== 0;
  }

  pressed(button: Button): bool {
    return (this.input & ~this.previousInput & button) !== 0;
  }

  get hasPointer(): bool {
    return this.input >> POINTER_SHIFT !== 0;
  }

  /** From 0 to 1 across the field. */
  get pointer(): f32 {
    return f32((this.input >> POINTER_SHIFT) - 1) / f32(POINTER_STEPS);
  }

  /** -1, 0 or 1, by the keys. */
  get steering(): i32 {
    return i32(this.held(Button.right)) - i32(this.held(Button.left));
  }

  enter(phase: Phase): void {
    this.phase = phase;
    this.phaseTicks = 0;
    if (phase === Phase.cleared) emit(CommonEvent.cleared, 0, 0, this.level);
    else if (phase === Phase.lost) emit(CommonEvent.lost, 0, 0, this.lives);
    else if (phase === Phase.over) emit(CommonEvent.over, 0, 0, this.score);
  }

  /** A whole number from 0 up to `limit`, exclusive: a Weyl sequence through a bit mixer. */
  randomBelow(limit: i32): i32 {
    assert(limit > 0, "there is no number below this limit");
    this.generator += 0x9e3779b9;
    return i32((u64(scramble(this.generator)) * u64(limit)) >> 32);
  }

  randomBetween(least: i32, most: i32): i32 {
    return least + this.randomBelow(most - least + 1);
  }

  /** -1 or 1. */
  randomSign(): i32 {
    return this.randomBelow(2) * 2 - 1;
  }

  hashHead(hash: Hash): void {
    hash.int(this.phase);
    hash.int(this.phaseTicks);
    hash.int(this.tick);
    hash.int(this.score);
    hash.int(this.lives);
    hash.int(this.level);
    hash.unsigned(this.generator);
    hash.int(this.input);
  }

  beginTick(input: i32): void {
    this.previousInput = this.input;
    this.input = input;
    this.tick++;
    this.phaseTicks++;
  }
}

/** Mixes the bits of a word. No two words give the same result. */
export function scramble(word: u32): u32 {
  let bits = (word ^ (word >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}
