// Weber's proof in four steps. The next chapter asks which of them fails for projects.

export const STEPS = [
  "At its fair charge, no way of playing one arm makes a profit.",
  "Under prevailing charges you still break even, if you never leave a bargain.",
  "So every strategy wins at most its charges, and Gittins wins exactly its own.",
  "Each arm’s charges fall, and are the same for every strategy. So Gittins pays the most.",
];
