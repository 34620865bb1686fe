/** Sent to whatever has the focus, with the button's name as `detail`. Cancel it to take the press. */
export const PAD_PRESS = "padpress";

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame's policy may forbid them.
    return [];
  }
}
