// The whole core: every game, and the physics for other people's games. The site has a smaller
// build for each game, made of `core/index.ts` and that game's `index.ts`.

import "./games/list";

export * from "./core/index";
export * from "./physics/kernels/index";
export * from "./physics/world/index";
