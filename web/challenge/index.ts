// All that challenges need. It loads when one is first used.

export { contestOf, readChallenge } from "./contest.ts";
export { rivalIn } from "./rival.ts";
