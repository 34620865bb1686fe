/** How a replay's link ends. A page can look for it without loading the code that reads one. */
export const REPLAY_FRAGMENT = "#replay=";
