import { bound, budgetOf, choice, integer, knownOptions } from "./arguments.js";
import { Engine } from "./engine.js";
import type { Comparison, Method, Progress, Puzzle, Totals, Trace, TraceEvent } from "./types.js";
import { METHODS } from "./types.js";

export interface CompareOptions extends Progress {
  /** The most placements that a method may make; by default, a few seconds' worth. */
  budget?: number | undefined;
}

export interface TraceOptions extends CompareOptions {
  /** `mrv` by default. */
  method?: Method | undefined;
  /** The most events to give: 1,000,000 by default. May be `Infinity`. */
  limit?: number | undefined;
  /** Events to pass over first. `Infinity` gives the totals alone. */
  skip?: number | undefined;
}

/** Counts as the library writes them. */
type Written<T> = Omit<T, "deadEnds"> & { dead_ends: number; event?: string };

function renamed<T>(written: Written<T>): T {
  const { dead_ends: deadEnds, ...rest } = written;
  const totals: Record<string, unknown> = { ...rest, deadEnds };
  delete totals.event;
  return totals as T;
}

/** The dry run of a classic method, up to its first solution. */
export function trace(puzzle: Puzzle, options: TraceOptions = {}): Trace {
  knownOptions(options, ["method", "limit", "skip", "budget", "onProgress"]);
  const method = choice("method", options.method ?? "mrv", METHODS);
  const budget = budgetOf(options.budget);
  const { limit = 1_000_000, skip = 0 } = options;
  const skipped = bound("skip", skip, 0);
  const endless = limit === Infinity || skip === Infinity;
  const end = endless ? 0n : skipped + BigInt(integer("limit", limit, 1));

  return Engine.run(options, (engine) => {
    const lines: unknown[] = [];
    const collect = () => {
      lines.push(...engine.replyLines());
    };
    engine.onDelivery = collect;
    engine.load(puzzle);
    engine.ok(engine.exports.trace(method, budget, skipped, end));
    collect();
    return { ...renamed(lines.pop() as Written<Totals>), events: lines as TraceEvent[] };
  });
}

/** The work and time that each classic method, and the fast solver, takes to a first solution. */
export function compare(puzzle: Puzzle, options: CompareOptions = {}): Comparison[] {
  knownOptions(options, ["budget", "onProgress"]);
  const budget = budgetOf(options.budget);
  return Engine.run(options, (engine) => {
    engine.load(puzzle);
    engine.ok(engine.exports.compare(budget));
    return (engine.replyLines() as Written<Comparison>[]).map(renamed);
  });
}
