import { transfer } from "comlink";
import { type Crossing, KERNELS, type KernelMaker } from "../kernels/list.ts";
import type { Port } from "./port.ts";
import { plain, remoteGame, senderTo } from "./remote.ts";
import type { RemoteKernels } from "./types.ts";

export function remoteKernels(port: Port): RemoteKernels {
  const makers = Object.entries(KERNELS).map(([maker, methods]) => [
    maker,
    async (options: unknown) => {
      const handle = await port.send((host) => host.open(maker as KernelMaker, plain(options)));
      return remoteKernel(port, handle, methods);
    },
  ]);
  return Object.fromEntries(makers);
}

function remoteKernel(port: Port, handle: number, methods: Record<string, Crossing>): object {
  const send = senderTo(port, handle);
  const calls = Object.entries(methods).map(([method, crossing]) => [
    method,
    async (...given: unknown[]) => {
      const sent = crossing.send?.(given);
      return send(method, sent ? transfer(sent.args, sent.buffers) : given);
    },
  ]);
  return { ...Object.fromEntries(calls), close: remoteGame(port, handle).close };
}
