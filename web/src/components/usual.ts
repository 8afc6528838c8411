/** The values that most people want, by setting, so that a thumb need not type them. */
export const USUAL: Partial<Record<string, readonly string[]>> = {
  bankroll: ["200", "300", "500", "1000"],
  "buy-in": ["100", "200", "300", "500"],
  "day-limit": ["200", "300", "500", "1000"],
  days: ["1", "2", "3", "4"],
  "per-day": ["1", "2", "3", "4"],
  hours: ["1", "2", "3", "4"],
  minimum: ["5", "10", "15", "25"],
};
