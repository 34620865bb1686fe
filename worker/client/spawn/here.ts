// No worker at all: the same host on the calling thread, behind the same kind of port.

import { type Services, serve } from "../serve.ts";
import type { Thread } from "./thread.ts";

/** Node's ports keep the process alive unless they are told not to. */
type Port = MessagePort & { ref?(): void; unref?(): void };

export function threadHere(services: Services): Thread {
  const { port1: near, port2: far }: Record<"port1" | "port2", Port> = new MessageChannel();
  serve(services, far);
  far.unref?.();
  return {
    endpoint: near,
    stop: () => near.close(),
    setBusy: (busy) => (busy ? near.ref?.() : near.unref?.()),
  };
}
