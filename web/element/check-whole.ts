// `#check`, in the package: a page that gives a bad setup is told at once.

export { configOf as checkConfig } from "../storage/any-game.ts";
