/** For the events that every game has: milliseconds on, off and on. They are short, to be felt and not heard. */
const PATTERNS: Partial<Record<string, number[]>> = {
  lost: [70],
  cleared: [20, 50, 20],
};

/** An iPhone cannot, and a desktop browser says that it can. */
export const canVibrate = (): boolean =>
  "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

/** Shakes the phone, if the player has asked for that. */
export class Vibrator {
  on = false;

  feel({ type }: { type: string }): void {
    const pattern = PATTERNS[type];
    if (this.on && pattern) navigator.vibrate?.(pattern);
  }
}
