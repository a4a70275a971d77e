/**
 * What the WebAssembly module exports; native/bridge.h describes the protocol. A `Result` is a
 * verdict or a count, or else a negated status.
 */
type Result = number;
type Pointer = number;

export interface Exports {
  memory: { buffer: ArrayBuffer };

  // bridge.c
  report_progress(wanted: boolean): void;
  inbox(): Pointer;
  inbox_size(): number;
  reply(): Pointer;
  reply_length(): number;
  load_text(length: number): Result;
  load_cells(): Result;
  loaded_cells(): Pointer;
  write_grid(): Result;
  write_marks(): Result;

  // solving.c
  solve(any: boolean): Result;
  solve_by(method: number, budget: bigint, any: boolean): Result;
  describe_clash(): Result;
  count(limit: bigint): Result;
  open_solutions(): Result;
  next_solution(): Result;
  close_solutions(): void;
  trace(method: number, budget: bigint, skip: bigint, end: bigint): Result;
  compare(budget: bigint): Result;

  // batch.c
  batch_size(): number;
  batch_solutions(): Pointer;
  batch_verdicts(): Pointer;
  solve_cells(count: number): Result;
  start_batch(): Result;
  add_to_batch(length: number): Result;
  read_into_batch(length: number, ends: boolean): Result;
  finish_batch(): Result;

  // logic.c
  rate(maximum: number): Result;
  open_walk(): Result;
  next_step(number: number): Result;
  close_walk(): void;
  board_marks(): Pointer;
  removed_marks(): Pointer;
  keep_as_givens(): void;
  hint(withGivens: boolean, withBoardMarks: boolean, brief: boolean): Result;
  take_marks(): void;
  pencil_in(): Result;
  make_move(cell: number, digit: number): void;
  find_clashes(): Result;

  // making.c
  set_request(
    seed: bigint,
    budget: bigint,
    level: number,
    symmetry: number,
    minRating: number,
    maxRating: number,
    minClues: number,
    maxClues: number,
  ): Result;
  generate(count: number): Result;
  minimize(seeded: boolean, seed: bigint): Result;
  canon(): Result;
  shuffle(seed: bigint): Result;
}
