import type { Level } from "ninefold";

export const LEVELS: Record<Level, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",
};

/** With no clue to spare, even an easy puzzle is slow going for a beginner. */
export function requestFor(level: Level) {
  return level === "easy" ? ({ level, clues: [32, 38] } as const) : { level };
}
