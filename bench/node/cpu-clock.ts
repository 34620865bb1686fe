import { CLOCK, HostClock } from "../scenes/timing/clock.ts";

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** It stands still while other programs have the CPU. Windows counts that too coarsely to use. */
export const CPU_CLOCK = process.platform === "win32" ? CLOCK : new HostClock(cpuTime);
