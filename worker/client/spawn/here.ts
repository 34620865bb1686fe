// No worker at all: the same host on the calling thread, behind the same kind of port.

import { expose } from "comlink";
import { createKernel } from "#kernels";
import { DEFINITIONS } from "../../../common/games/definitions.ts";
import { KERNELS } from "../../kernels/list.ts";
import { Host } from "../host.ts";
import type { Spawn } from "./thread.ts";

/** Node's ports keep the process alive unless they are told not to. */
type Port = MessagePort & { ref?(): void; unref?(): void };

export const spawn: Spawn = () => {
  const { port1: near, port2: far }: Record<"port1" | "port2", Port> = new MessageChannel();
  expose(new Host(DEFINITIONS, { createKernel, KERNELS }), far);
  far.unref?.();
  return {
    endpoint: near,
    stop: () => near.close(),
    setBusy: (busy) => (busy ? near.ref?.() : near.unref?.()),
  };
};
