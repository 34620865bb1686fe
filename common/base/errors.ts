import type { Wording } from "./wording.ts";

/** Why a call failed. These names are API; the messages are for people and may change. */
export type ErrorCode =
  | "bad-setup"
  | "bad-input"
  | "bad-option"
  | "bad-cartridge"
  | "bad-file"
  | "too-large"
  | "bad-replay"
  | "false-replay"
  | "other-setup"
  | "newer-version"
  | "not-recorded"
  | "too-long"
  | "cannot-save"
  | "out-of-step"
  | "game-failed"
  | "game-stuck"
  | "closed"
  | "wasm-failed"
  | "worker-failed"
  | "load-failed"
  | "internal";

/** The one kind of error that this package throws. */
export class ArcadeError extends Error {
  override readonly name = "ArcadeError";
  readonly code: ErrorCode;
  /** For a faulty file, link or replay: the message in a form that can be translated. */
  readonly wording?: Wording;
  /** For a cartridge that threw: the game up to and including the fault, if it was recorded. */
  replay?: Uint8Array;

  constructor(code: ErrorCode, message: string | Wording, options?: ErrorOptions) {
    super(typeof message === "object" ? message.english : message, options);
    this.code = code;
    if (typeof message === "object") this.wording = message;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function asArcadeError(error: unknown): ArcadeError {
  if (error instanceof ArcadeError) return error;
  return new ArcadeError("internal", messageOf(error), { cause: error });
}

/** A value as an error message should quote it. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function workerFailed(cause: string): ArcadeError {
  return new ArcadeError("worker-failed", `the worker failed: ${cause}`);
}

/** comlink strips an `Error` of its fields, so failures cross as plain data. */
export interface Failure {
  code: ErrorCode;
  message: string | Wording;
  replay?: Uint8Array;
  /** Where a cartridge threw. */
  stack?: string;
}

export function throwPlain(error: unknown): never {
  const { code, message, wording, replay, cause } = asArcadeError(error);
  const stack = code === "game-failed" && cause instanceof Error ? cause.stack : undefined;
  throw { code, message: wording ?? message, replay, stack } satisfies Failure;
}

/** Undoes `throwPlain`. */
export function errorOf({ code, message, replay, stack }: Failure): ArcadeError {
  const cause = stack && Object.assign(new Error(stack.split("\n")[0]), { stack });
  return Object.assign(
    new ArcadeError(code, message, cause ? { cause } : {}),
    replay && { replay },
  );
}
