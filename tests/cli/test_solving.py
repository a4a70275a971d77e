"""solve, check, count and trace."""

from support import (
    A_SOLVED,
    B_SOLVED,
    CLASHING,
    EMPTY,
    HAS_26,
    IMPOSSIBLE,
    A,
    B,
    CommandTest,
    as_marks,
    as_rows,
    lines,
    objects_of,
    rows_of,
    solves,
)

METHODS = ("scan", "tables", "mrv", "propagate", "dlx")
EVERY_KIND = lines(A, HAS_26, IMPOSSIBLE, CLASHING)

# From public reports of other solvers hanging or answering wrongly.
REPORTED = {
    CLASHING: "invalid",
    ".99..5.1.85.4....2432......1...69.83.9.....6.62.71...9......1945....4.37.4.3..6..": "invalid",
    "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2....": "multiple",
    ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9": "unique",
    HAS_26: "multiple",
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........": "none",
}


class Solve(CommandTest):
    def test_takes_arguments_files_and_standard_input_in_order(self):
        path = self.file("b.txt", B)
        self.expect(lines(A_SOLVED, B_SOLVED, A_SOLVED), "solve", A, path, "-", given=A)

    def test_a_puzzle_may_begin_with_dashes(self):
        puzzle = "--" + A_SOLVED[2:]
        self.expect(lines(A_SOLVED, A_SOLVED), "solve", puzzle, "-j1", "--", puzzle)

    def test_nine_rows_with_or_without_quotes(self):
        rows = as_rows(A).split()
        self.expect(lines(A_SOLVED), "solve", *rows)
        self.expect(lines(A_SOLVED), "solve", " ".join(rows))

    def test_verdicts(self):
        expected = lines(A_SOLVED, "multiple", "none", "invalid")
        self.expect(expected, "solve", given=EVERY_KIND, status=1)
        for method in METHODS:
            self.expect(expected, "solve", "--method", method, given=EVERY_KIND, status=1)

    def test_pencil_marks_among_grids(self):
        self.expect(lines(A_SOLVED, B_SOLVED), "solve", as_marks(A), B)

    def test_all_is_ascending_and_any_is_its_first(self):
        found = self.output("solve", "--all", HAS_26).split()
        self.assertEqual(found, sorted(set(found)))
        self.assertEqual([solves(solution, HAS_26) for solution in found], [True] * 26)
        self.expect(lines(found[0], A_SOLVED), "solve", "--any", HAS_26, A)
        for method in METHODS:
            own_order = self.output("solve", "--all", "--method", method, HAS_26).split()
            self.assertEqual(sorted(own_order), found)
            self.expect(lines(own_order[0]), "solve", "--any", "--method", method, HAS_26)

    def test_all_without_a_solution(self):
        self.expect(lines("none", "invalid"), "solve", "--all", IMPOSSIBLE, CLASHING, status=1)

    def test_a_limit_is_reported_only_if_it_cuts(self):
        whole = self.output("solve", "--all", "--limit", 26, HAS_26)
        says = "<stdin>:1: stopped at 25 solutions; raise --limit"
        self.expect(whole[:-82], "solve", "--all", "--limit", 25, given=HAS_26, says=says)

    def test_all_numbers_the_records(self):
        rows = rows_of(self.output("solve", "--all", "--format", "csv", A, HAS_26))
        self.assertEqual([row["record"] for row in rows], ["1"] + ["2"] * 26)

    def test_a_budget_that_runs_out_is_never_none(self):
        for extra in ((), ("--any",), ("--all",)):
            self.expect("gave-up\n", "solve", "--method=scan", "--budget=10", *extra, B, status=1)
        self.expect(lines(B_SOLVED), "solve", "--method=dlx", "--budget=0", B)


class Check(CommandTest):
    def test_reported_grids(self):
        self.expect(lines(*REPORTED.values()), "check", given=lines(*REPORTED), status=1)

    def test_rules_only(self):
        self.expect(lines("valid", "valid"), "check", "--rules-only", EMPTY, IMPOSSIBLE)
        self.expect("invalid\n", "check", "--rules-only", CLASHING, status=1)

    def test_a_files_own_answers(self):
        table = lines("puzzle,key", f"{A},{A_SOLVED}", f"{B},{A_SOLVED}", f"{B},{B_SOLVED[1:]}")
        for column in ("key", 2):
            expected = lines("unique", "wrong", "wrong")
            self.expect(expected, "check", "--solution", column, given=table, status=1)
        expected = lines("valid", "wrong", "wrong")
        self.expect(expected, "check", "--rules-only", "--solution=key", given=table, status=1)
        self.refused("answer", "check", "--solution=answer", given=table)

    def test_a_verdict_keeps_its_place_through_a_pipeline(self):
        solved = self.output("solve", given=EVERY_KIND, status=1)
        self.expect(lines("unique", "multiple", "none", "invalid"), "check", given=solved, status=1)


class Count(CommandTest):
    def test_any_count_is_a_success(self):
        self.expect(lines(1, 26, 0, 0), "count", given=EVERY_KIND)

    def test_limits(self):
        self.expect(lines("1000000+"), "count", EMPTY)
        self.expect(lines("26+", 1), "count", "--limit", 26, HAS_26, A)
        self.expect(lines(26), "count", "--limit", 0, HAS_26)

    def test_a_large_count_keeps_its_place(self):
        self.expect(lines(1, "1000001+", 26), "count", "-j3", "--limit=1000001", A, EMPTY, HAS_26)


class Trace(CommandTest):
    def test_replaying_gives_the_solution(self):
        for method in METHODS:
            board = list(A)
            *events, totals = rows_of(self.output("trace", "--method", method, "--format=csv", A))
            for event in events:
                if event["event"] in ("place", "undo"):
                    cell = 9 * int(event["cell"][1]) + int(event["cell"][3]) - 10
                    board[cell] = event["digit"] if event["event"] == "place" else "."
            self.assertEqual("".join(board), A_SOLVED)
            self.assertEqual((totals["method"], totals["solution"]), (method, A_SOLVED))

    def test_limit(self):
        objects = objects_of(self.output("trace", "--limit=5", "--format=json", A, B))
        self.assertEqual([item["record"] for item in objects], [1] * 6 + [2] * 6)

    def test_failures_set_the_status(self):
        self.assertIn("gave-up", self.output("trace", "--budget=3", "--format=csv", B, status=1))
        self.assertIn("none", self.output("trace", "--format=csv", IMPOSSIBLE, status=1))

    def test_summary(self):
        rows = rows_of(self.output("trace", "--summary", "--format=csv", A))
        self.assertEqual([row["method"] for row in rows], [*METHODS, "fast"])
        rows = rows_of(self.output("trace", "--summary", "--method=dlx", "--format=csv", A))
        self.assertEqual([row["method"] for row in rows], ["dlx"])
