// What the brick games share with TypeScript. Like the main contract, it imports nothing.

/** Under the arcade rules, a chain in Blockbuster multiplies points by no more than this. */
export const MOST_CHAIN_MULTIPLIER = 4;
