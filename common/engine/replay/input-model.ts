// Predicts each tick's input from those before, for a link of version 2. A hand moves smoothly, so
// what is coded is the change in the pointer's speed. Links depend on every number in this file.

import { BUTTON_MASK, POINTER_SHIFT } from "../../../assembly/core/contract.ts";
import { clamp } from "../../base/clamp.ts";
import type { BitCoder } from "./range-coder.ts";

/** Counts are kept by a hash of their context. A collision costs a little room, and nothing else. */
const TABLE_BITS = 20;
/** How many observations a wider context's estimate is worth to a narrower one. */
const TRUST = 6;
/** A change of speed is less than 2 to the power of this. */
const MOST_DIGITS = 12;

enum Question {
  buttonsChange,
  button,
  speedChanges,
  slows,
  hasMoreDigits,
  digit,
}

export class InputModel {
  readonly #coder: BitCoder;
  /** For each context, how often the answer was 0 and how often 1. */
  readonly #counts = new Uint32Array(2 << TABLE_BITS);
  #buttons = 0;
  #ticksHeld = 0;
  #pointer = 0;
  /** The pointer's last three moves, the latest first. */
  #moves = [0, 0, 0];
  /** The way of its last move. Left and right are alike, so moves are coded as if it were right. */
  #way = 1;

  constructor(coder: BitCoder) {
    this.#coder = coder;
  }

  /** Codes one tick, and returns its input word. A decoder ignores `input`. */
  code(input: number): number {
    this.#codeButtons(input & BUTTON_MASK);
    this.#codePointer(input >> POINTER_SHIFT);
    return this.#buttons | (this.#pointer << POINTER_SHIFT);
  }

  #codeButtons(buttons: number): void {
    const contexts = [this.#buttons, mix(this.#buttons, Math.min(this.#ticksHeld++, 20))];
    if (!this.#ask(Question.buttonsChange, 0, buttons !== this.#buttons, contexts)) return;
    this.#buttons = this.#digits(Question.button, 0, buttons, POINTER_SHIFT, contexts);
    this.#ticksHeld = 0;
  }

  #codePointer(pointer: number): void {
    const [last, second, third] = this.#moves.map((move) => move * this.#way);
    const size = digitsOf(last);
    const lastTwo = mix(last, second);
    const contexts = [size, mix(size, clamp(last - second, -8, 8)), lastTwo, mix(lastTwo, third)];
    const change = this.#signed((pointer - this.#pointer) * this.#way - last, contexts);
    const move = (last + change) * this.#way;
    this.#pointer += move;
    this.#moves = [move, this.#moves[0], this.#moves[1]];
    if (move !== 0) this.#way = Math.sign(move);
  }

  /** Whether it is 0, its sign, how many binary digits it has, and then those after the first. */
  #signed(value: number, contexts: number[]): number {
    if (!this.#ask(Question.speedChanges, 0, value !== 0, contexts)) return 0;
    const sign = this.#ask(Question.slows, 0, value < 0, contexts) ? -1 : 1;
    let count = 1;
    while (
      count < MOST_DIGITS &&
      this.#ask(Question.hasMoreDigits, sign * count, digitsOf(value) > count, contexts)
    ) {
      count++;
    }
    const rest = this.#digits(Question.digit, sign * count, Math.abs(value), count - 1, contexts);
    return sign * ((1 << (count - 1)) | rest);
  }

  /** The lowest `count` binary digits of `value`, each in the light of those above it. */
  #digits(
    question: Question,
    detail: number,
    value: number,
    count: number,
    contexts: number[],
  ): number {
    let known = 1;
    for (let place = count - 1; place >= 0; place--) {
      const isSet = ((value >> place) & 1) === 1;
      known = known * 2 + this.#ask(question, mix(detail, known), isSet, contexts);
    }
    return known - (1 << count);
  }

  /** Each context, from the widest to the narrowest, corrects the estimate of the one before. */
  #ask(question: Question, detail: number, answer: boolean, contexts: number[]): number {
    const topic = mix(question, detail);
    const slots = contexts.map(
      (context, at) => (mix(topic + at, context) >>> (32 - TABLE_BITS)) * 2,
    );
    let chance = 0.5;
    for (const slot of slots) {
      const ones = this.#counts[slot + 1];
      chance = (ones + TRUST * chance) / (this.#counts[slot] + ones + TRUST);
    }
    const bit = this.#coder.code(Number(answer), chance);
    for (const slot of slots) this.#counts[slot + bit]++;
    return bit;
  }
}

function digitsOf(value: number): number {
  return 32 - Math.clz32(Math.abs(value));
}

/** A hash of two numbers. */
function mix(one: number, other: number): number {
  const hash = Math.imul(one + 1, 0x9e3779b1);
  return Math.imul((hash ^ (hash >>> 15)) + other, 0x85ebca6b);
}
