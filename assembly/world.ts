// A core with the world and nothing else, for other people's games.

export { allocate, release } from "./core/blocks";
export * from "./physics/world/index";
