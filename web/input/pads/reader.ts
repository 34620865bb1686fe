// Names what is down on the pads. Outside the standard layout nothing says which axis is a stick,
// a pedal or a hat, so each is judged by where it rests.

/** Buttons 12 to 15, the standard layout's cross. */
const CROSS: Record<number, string> = { 12: "PadUp", 13: "PadDown", 14: "PadLeft", 15: "PadRight" };

/** The first two axes. Up and down are stiffer: a slip while steering would lift the player's piece. */
const STICK = [
  { names: ["PadLeft", "PadRight"], tilt: 0.4 },
  { names: ["PadUp", "PadDown"], tilt: 0.8 },
];
const OTHER_TILT = 0.5;

/** A hat spreads its eight ways from -1 to 1, clockwise from the top, and rests beyond them. */
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];
const BEYOND = 1.05;

/** An axis that rests nearer the middle than this is a stick. Any other is a pedal or a lever. */
const STICK_REST = 0.35;
/** A pedal is down once it is this far past the middle, where a stick that was let go stops. */
const PEDAL_DOWN = 0.2;
/** A stick that was pushed as it was plugged in shows itself by staying in the middle. */
const MIDDLE = { within: 0.08, ms: 300 };
/**
 * Browsers report a pedal as 0 until it has moved. It shows itself by sliding to an end and staying
 * there, where a cross jumps to the end and a stick soon comes back to the middle.
 */
const END = { beyond: 0.97, ms: 3000 };

class Axis {
  /** -1 or 1 for a pedal, and 0 for a stick. */
  #rest: number;
  #isHat = false;
  #hasSlid = false;
  #hasMoved = false;
  /** It steers, or has come back to rest in the middle, so no long push makes it a pedal. */
  #isStick: boolean;
  #place: number | undefined;
  #since = 0;
  readonly #index: number;
  readonly #pad: Gamepad;

  constructor(pad: Gamepad, index: number) {
    const value = pad.axes[index];
    this.#pad = pad;
    this.#index = index;
    this.#rest = isStandard(pad) || Math.abs(value) < STICK_REST ? 0 : Math.sign(value);
    this.#isStick = index === 0 && pad.buttons.length > 0;
  }

  read(value: number, now: number): string[] {
    const size = Math.abs(value);
    this.#isHat ||= size > BEYOND;
    if (this.#isHat) return size > BEYOND ? [] : waysOfHat(value);
    if (!isStandard(this.#pad)) this.#findRest(value, now);
    const own = `PadAxis${this.#index}${value < 0 ? "-" : "+"}`;
    if (this.#rest !== 0) return -value * this.#rest > PEDAL_DOWN ? [own] : [];
    // A device with no buttons is a set of pedals, whatever its axes say.
    const stick = this.#pad.buttons.length > 0 ? STICK[this.#index] : undefined;
    if (size <= (stick?.tilt ?? OTHER_TILT)) return [];
    return [stick?.names[value < 0 ? 0 : 1] ?? own];
  }

  #findRest(value: number, now: number): void {
    const size = Math.abs(value);
    const place = size < MIDDLE.within ? 0 : size > END.beyond ? Math.sign(value) : undefined;
    if (place !== this.#place) this.#since = now;
    this.#place = place;
    const stayed = now - this.#since;
    this.#hasSlid ||= place === undefined;
    this.#hasMoved ||= place !== 0;
    if (place === 0 && stayed > MIDDLE.ms) {
      this.#rest = 0;
      this.#isStick ||= this.#hasMoved;
    }
    const mayBePedal = this.#hasSlid && !this.#isStick && this.#rest === 0;
    if (place && mayBePedal && stayed > END.ms) this.#rest = place;
  }
}

interface Device {
  axes: Axis[];
  /** Switches that were on from the first, and have not been off since. */
  stuck: Set<number>;
}

export class PadReader {
  #devices = new Map<string, Device>();

  /** The names, as in a `KeyMap`, of all that is down on any of the pads. */
  read(pads: readonly Gamepad[], now: number): Set<string> {
    const down = new Set<string>();
    const known = this.#devices;
    this.#devices = new Map();
    for (const pad of pads) {
      const id = `${pad.index} ${pad.id}`;
      const device = known.get(id) ?? meet(pad);
      this.#devices.set(id, device);
      pad.buttons.forEach(({ pressed }, index) => {
        if (!pressed) device.stuck.delete(index);
        else if (!device.stuck.has(index)) down.add(CROSS[index] ?? `Pad${index}`);
      });
      device.axes.forEach((axis, index) => {
        for (const name of axis.read(pad.axes[index], now)) down.add(name);
      });
    }
    return down;
  }
}

function meet(pad: Gamepad): Device {
  const pressed = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []));
  return {
    axes: pad.axes.map((_, index) => new Axis(pad, index)),
    stuck: new Set(isStandard(pad) ? [] : pressed),
  };
}

function isStandard({ mapping }: Gamepad): boolean {
  return mapping === "standard";
}

function waysOfHat(value: number): string[] {
  const ways = HAT[Math.round(((value + 1) / 2) * (HAT.length - 1))];
  return ways.split(" ").map((way) => `Pad${way}`);
}
