/** The two that follow the original, which its records and saves belong to. */
export const CLASSIC_RULE_SETS = ["modern", "1990"] as const;
export const RULE_SETS = [...CLASSIC_RULE_SETS, "arcade"] as const;
export type RuleSet = (typeof RULE_SETS)[number];
