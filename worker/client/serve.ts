import { type Endpoint, expose } from "comlink";
import { Host, type Services } from "./host.ts";

/**
 * Answers calls from the other end of `endpoint`, which by default is the page that started this
 * worker. It listens at once, and the wasm comes later. In the other order WebKit loses calls.
 */
export function serve(services: Services, endpoint?: Endpoint): void {
  expose(new Host(services), endpoint);
}
