/** Held for as long as the key is down, and sent to the core. */
export const HOLDS = ["left", "right", "up", "down", "fire", "next"] as const;
export type Hold = (typeof HOLDS)[number];

/** What the game in hand answers. `pause` goes both ways, and `halt` only stops. */
const GAME_COMMANDS = [
  ...(["start", "pause", "halt", "save", "load", "restart", "quit"] as const),
  ...(["sign", "watch", "keepReplay", "share", "dare", "result", "map", "shelf", "photo"] as const),
];
export type GameCommand = (typeof GAME_COMMANDS)[number];

/** Acted on once, when the key goes down. */
const COMMANDS = [...GAME_COMMANDS, "sound", "fullScreen", "menu"] as const;
export type Command = (typeof COMMANDS)[number];

export const ACTIONS = [...HOLDS, ...COMMANDS];
export type Action = Hold | Command;

export function isHold(action: Action): action is Hold {
  return HOLDS.includes(action as Hold);
}

/** What every input device talks to. A `source` names the key or finger. */
export interface Listener {
  press(action: Action, source: string): void;
  release(source: string): void;
  /** The device can no longer tell what is down. */
  releaseAll(): void;
}
