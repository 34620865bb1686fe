import { SCENES } from "../scenes/portable/list";
import { Scene } from "../scenes/portable/scene";
import { fail } from "./system";

const SECONDS_A_SCENE = 1;
const MOST_SECONDS = 3600;
const MOST_CALLS = 1_000_000;
const MOST_LETTERS = 200;
/** WASI does not tell a program where it runs, so these flags do. */
export const MACHINE_FIELDS = ["cpu", "architecture", "os", "engine"];
const USAGE =
  "[SCENE…] [--seconds N] [--check] [--calls N] [--cpu TEXT] [--architecture TEXT] [--os TEXT] [--engine TEXT]";

export class Options {
  readonly scenes: Scene[] = [];
  readonly machine: string[] = ["Unknown CPU", "unknown", "unknown", "WASI"];
  seconds: f64 = 0;
  /** Whether to print the hashes, and time nothing. */
  check: bool = false;
  /** The calls to make of each scene once its hash is read, with nothing timed, or else -1. */
  calls: i32 = -1;

  constructor(args: string[]) {
    const names: string[] = [];
    for (let at = 0; at < args.length; at++) {
      const arg = args[at];
      if (arg === "--check") this.check = true;
      else if (arg.startsWith("-")) this.set(arg, ++at < args.length ? args[at] : "");
      else names.push(arg);
    }
    this.choose(names);
    if (this.seconds === 0) this.seconds = SECONDS_A_SCENE * this.scenes.length;
  }

  private set(flag: string, value: string): void {
    const field = flag.startsWith("--") ? MACHINE_FIELDS.indexOf(flag.slice(2)) : -1;
    if (field >= 0) {
      if (!isOneLine(value)) fail(`${flag} needs one line of up to ${MOST_LETTERS} letters`);
      this.machine[field] = value;
    } else if (flag === "--seconds") {
      this.seconds = isDecimal(value) ? parseFloat(value) : 0;
      if (!(this.seconds > 0 && this.seconds <= MOST_SECONDS)) {
        fail(`--seconds must be a number above 0 and up to ${MOST_SECONDS}, not "${value}"`);
      }
    } else if (flag === "--calls") {
      const calls = isDecimal(value) ? parseFloat(value) : NaN;
      if (!(calls <= MOST_CALLS) || calls !== Math.floor(calls)) {
        fail(`--calls must be a whole number from 0 to ${MOST_CALLS}, not "${value}"`);
      }
      this.calls = i32(calls);
    } else {
      fail(`there is no flag ${flag}; it takes ${USAGE}`);
    }
  }

  private choose(names: string[]): void {
    const known = SCENES.map<string>((scene: Scene): string => scene.name);
    for (let at = 0; at < names.length; at++) {
      if (!known.includes(names[at]))
        fail(`there is no scene "${names[at]}"; the scenes are ${known.join(", ")}`);
    }
    for (let at = 0; at < SCENES.length; at++) {
      if (names.length === 0 || names.includes(known[at])) this.scenes.push(SCENES[at]);
    }
  }
}

function isOneLine(text: string): bool {
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) < 32) return false;
  return text.length > 0 && text.length <= MOST_LETTERS;
}

function isDecimal(text: string): bool {
  for (let at = 0; at < text.length; at++)
    if (!"0123456789.".includes(text.charAt(at))) return false;
  return true;
}
