import { type Frames, RESULT_VERSION, type Result } from "../../../bench/scenes/result/file.ts";
import { wantsSimd } from "../../../worker/core/choose.ts";
import { WakeLock } from "../../case/wake-lock.ts";
import { button } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { showModal } from "../../kit/modal.ts";
import { Scope } from "../../kit/scope.ts";
import { FrameTest } from "./frame-test.ts";
import { thisMachine } from "./machine.ts";
import { say } from "./strings.ts";

/** Runs the test of the frame rate over the whole page. It rejects as `closed` if it is stopped. */
export async function testFrames(): Promise<Result & { frames: Frames }> {
  const stage = h("div", { class: "bench-stage", inert: "" });
  const progress = h("progress", { value: "0", "aria-hidden": "true" });
  const stop = button(say("stop"), () => dialog.close());
  const attributes = { class: "bench-frames controls", "aria-label": say("testFrames") };
  const dialog = h("dialog", attributes, stage, h("div", {}, progress, stop));
  const test = new FrameTest(stage, (share) => {
    progress.value = share;
  });
  const [scope, wakeLock] = [new Scope(), new WakeLock()];
  scope.listen(dialog, "close", () => test.stop());
  // A hidden page gets no frames, and that would count against the device.
  scope.listen(document, "visibilitychange", () => dialog.close());
  showModal(dialog);
  wakeLock.hold(true);
  try {
    const date = new Date().toISOString();
    const machine = { ...(await thisMachine()), simd: wantsSimd({}) };
    const frames = await test.run();
    return { version: RESULT_VERSION, date, complete: true, machine, scenes: [], frames };
  } finally {
    wakeLock.hold(false);
    scope.close();
    dialog.close();
  }
}
