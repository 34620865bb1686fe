export const RULE_SETS = ["classic", "arcade"] as const;
export type RuleSet = (typeof RULE_SETS)[number];
