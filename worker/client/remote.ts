import { transfer } from "comlink";
import { checkTicks, plainInput, plainInputs } from "../../common/engine/input.ts";
import type { AdvanceOptions, Game, Outline } from "../../common/engine/types.ts";
import type { Opener } from "./host.ts";
import type { Port } from "./port.ts";
import type { RemoteEngine, RemoteGame, RemoteGames } from "./types.ts";

export function remoteGames(port: Port, simd: boolean): RemoteGames {
  const open = async (method: Opener, argument: () => unknown): Promise<RemoteGame> =>
    remoteGame(port, await port.send<number>((host) => host.open(method, argument())));
  return {
    simd,
    start: ((setup) => open("start", () => plain(setup))) as RemoteEngine["start"],
    restore: (replay) => open("restore", () => replay),
    verify: (replay, options) =>
      port.send(
        (host) => host.ask("verify", replay, plain(options)) as ReturnType<RemoteEngine["verify"]>,
      ),
    outlines: (game) => port.send((host) => host.ask("outlines", game) as Promise<Outline[]>),
    close: async () => port.close(),
  };
}

/** Calls the methods of one game or kernel. */
export function senderTo(
  port: Port,
  handle: number,
): <Result>(method: string, args: unknown[]) => Promise<Result> {
  return <Result>(method: string, args: unknown[]): Promise<Result> =>
    port.send((host) => host.call(handle, method, args) as Promise<Result>);
}

export function remoteGame(port: Port, handle: number): RemoteGame {
  const send = senderTo(port, handle);
  const call = <Result>(method: keyof Game, ...args: unknown[]): Promise<Result> =>
    send(method, args);

  const show = <Result>(
    method: "advance" | "watch",
    ticks: unknown,
    options: AdvanceOptions | undefined,
  ): Promise<Result> => {
    const spare = options?.recycle?.figures?.buffer;
    // A buffer that was sent once already is detached, and cannot be sent again.
    const buffers = spare instanceof ArrayBuffer && spare.byteLength > 0 ? [spare] : [];
    const recycle = buffers.length > 0 ? { figures: new Float32Array(buffers[0]) } : undefined;
    return send(method, transfer([ticks, { from: options?.from, recycle }], buffers));
  };

  return {
    step: async (input, ticks = 1) => call("step", plainInput(input), checkTicks(ticks)),
    advance: async (inputs, options) => show("advance", plainInputs(inputs), options),
    autoplay: async (ticks) => call("autoplay", checkTicks(ticks)),
    watch: async (ticks, options) => show("watch", checkTicks(ticks), options),
    status: () => call("status"),
    inspect: () => call("inspect"),
    hash: () => call("hash"),
    save: () => call("save"),
    replay: () => call("replay"),
    bookmark: () => call("bookmark"),
    skipTo: async (bookmark, inputs) => call("skipTo", plain(bookmark), plainInputs(inputs)),
    // A game whose worker has gone is as closed as it can be.
    close: () => call<void>("close").catch(() => {}),
  };
}

/** A deep copy without the proxies that frameworks put around data, which cannot be posted. */
export function plain(value: unknown, depth = 0): unknown {
  // No setup is this deep, so the worker will refuse it by name. The limit stops a cycle.
  if (typeof value === "function" || depth > 6) return String(typeof value);
  if (Array.isArray(value)) return Array.from(value, (item) => plain(item, depth + 1));
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, plain(item, depth + 1)]),
  );
}
