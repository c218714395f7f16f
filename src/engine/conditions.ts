export const CONDITION_NAMES = ["invisible", "stunned", "burning", "frozen", "soaked"] as const;
export type Condition = (typeof CONDITION_NAMES)[number];
export const CONDITIONS: Readonly<Record<Condition, { readonly harmful: boolean }>> = {
  invisible: { harmful: false },
  stunned: { harmful: true },
  burning: { harmful: true },
  frozen: { harmful: true },
  soaked: { harmful: true },
};
