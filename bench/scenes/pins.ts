/** Raise it when a scene's work, a hash below or the form of a result changes. */
export const SCENES_VERSION = 1;

/** What each scene computes, on every machine and in both builds. */
export const PINNED_HASHES: Readonly<Record<string, string>> = {
  "balls-3": "1e19b0ef11aef54c",
  "balls-1k": "ea5adb5e11d8c91e",
  "balls-10k": "5b97ef0dcbcff6be",
  "balls-fast": "1f772e89599ed5be",
  "hits-random": "852096164508d2a5",
  "hits-near": "5626f878b55ed407",
  erosion: "447e62147a564003",
  "erosion-girder": "51b719c73ec7d85b",
  "game-swarf": "08adb763bb0a0206",
  "game-blockbuster": "f25cc50c5aaf7a35",
  "game-bouscule": "9487063e78a10d6e",
};
