"""generate, minimize, canon, dedupe and shuffle."""

import json
import re

from support import (
    A_SOLVED,
    B_SOLVED,
    HAS_26,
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


class Generate(CommandTest):
    def test_a_seed_fixes_the_puzzles(self):
        longer = self.output("generate", "-n", 40, "--seed", 5, "-j", 3)
        self.expect(longer[: 82 * 7], "generate", "-n7", "--seed=5", "-j1", "--kernel=portable")
        self.expect("unique\n" * 40, "check", given=longer)

    def test_stats_show_a_seed_that_repeats_the_run(self):
        _, printed, said = self.call("generate", "--stats")
        self.expect(printed, "generate", "--seed", re.search(r"seed (\d+)", said)[1])
        self.assertNotEqual(self.output("generate"), printed)

    def test_conditions_combine(self):
        wishes = ("--level=medium", "--symmetry=rotate180", "--clues=28-32", "--solution")
        rows = rows_of(self.output("generate", "-n5", "--seed=1", "--format=csv", *wishes))
        self.assertEqual(len(rows), 5)
        for row in rows:
            is_clue = [cell != "." for cell in row["puzzle"]]
            self.assertEqual(is_clue, is_clue[::-1])
            self.assertIn(sum(is_clue), range(28, 33))
            self.assertTrue(solves(row["solution"], row["puzzle"]))
            self.assertRegex(self.output("rate", row["puzzle"]), " medium$")

    def test_one_rating(self):
        puzzle = self.output("generate", "--seed=1", "--rating=4.2")
        self.assertRegex(self.output("rate", given=puzzle), r"^4\.2/")

    def test_the_impossible_is_refused(self):
        self.refused("17", "generate", "--clues", 16)
        self.refused(r"1\.3", "generate", "--rating", 1.3)

    def test_falling_short_keeps_what_was_found(self):
        request = ("generate", "-n1000", "--seed=1", "--level=easy", "--budget=8", "-o", "few.txt")
        self.expect("", *request, status=1, says=r"made \d+ of 1000: .*budget")
        self.assertRegex((self.folder / "few.txt").read_text(), r"\A([.1-9]{81}\n)+\Z")

    def test_finding_nothing_keeps_the_old_file(self):
        old = self.file("old.txt", A)
        request = ("generate", "--seed=1", "--clues=17", "--budget=2", "-o", old)
        self.expect("", *request, status=1, says="made 0 of 1")
        self.assertEqual(old.read_text(), A)


class Minimize(CommandTest):
    def test_no_clue_is_left_to_spare(self):
        minimal = self.output("minimize", "--seed=3", A_SOLVED).strip()
        self.expect(lines(A_SOLVED), "solve", minimal)
        fewer = [minimal[:i] + "." + minimal[i + 1 :] for i in range(81) if minimal[i] != "."]
        self.expect("multiple\n" * len(fewer), "check", given=lines(*fewer), status=1)

    def test_neither_threads_nor_comments_change_the_order(self):
        plain = self.output("minimize", "--seed=3", "-j1", given=lines(A_SOLVED) * 150).split()
        commented = lines("# a comment", A_SOLVED) * 150
        appended = self.output("minimize", "--seed=3", "-j4", "--append", given=commented)
        self.assertEqual([line[82:] for line in appended.splitlines()[1::2]], plain)
        self.assertEqual(len(set(plain)), 150)

    def test_verdict(self):
        self.expect("multiple\n", "minimize", HAS_26, status=1)


class Equivalence(CommandTest):
    def test_pencil_marks_are_refused(self):
        for command in ("canon", "minimize", "shuffle"):
            self.expect("unreadable\n", command, as_marks(A), status=2, says="pencil marks")
        self.expect(lines(as_marks(A)), "dedupe", as_marks(A), status=2, says="pencil marks")

    def test_known_minlex_forms(self):
        known = self.shared("puzzles/minlex.txt").read_text()
        pairs = [line.split() for line in known.splitlines()]
        grids, forms = zip(*pairs, strict=True)
        self.expect(lines(*forms), "canon", given=lines(*grids))

    def test_shuffles_differ_but_share_a_form(self):
        shuffled = self.output("shuffle", "-n", 30, "--seed", 1, A)
        self.assertEqual(len(set(shuffled.split())), 30)
        self.expect(self.output("canon", A) * 30, "canon", given=shuffled)

    def test_shuffles_do_not_depend_on_threads(self):
        path = self.file("many.txt", lines(A, B) * 2000)
        alone = self.output("shuffle", "--seed=9", "-j1", path)
        self.expect(alone, "shuffle", "--seed=9", "-j7", path)

    def test_shuffle_adds_the_matching_solution(self):
        objects = objects_of(self.output("shuffle", "-n2", "--solution", "--format=json", A, B))
        self.assertEqual([item["record"] for item in objects], [1, 1, 2, 2])
        self.assertTrue(all(solves(item["solution"], item["puzzle"]) for item in objects))
        self.assertRegex(self.output("shuffle", "--solution", HAS_26, status=1), ",multiple$")

    def test_shuffle_leaves_no_stale_answer_in_a_table(self):
        header = "solution,id,puzzle,again"
        table = lines(header, f'{A_SOLVED},"x, y",{A.replace(".", "0")},{A_SOLVED}')
        for extra in ((), ("--solution",)):
            printed = self.output("shuffle", "-n3", "--seed=1", "--append", *extra, given=table)
            self.assertEqual(printed.splitlines()[0], header)
            rows = rows_of(printed)
            self.assertEqual(len({row["puzzle"] for row in rows}), 3)
            for row in rows:
                self.assertEqual((row["id"], row["puzzle"].count("0")), ("x, y", A.count(".")))
                self.assertTrue(solves(row["solution"], row["puzzle"]))
                self.assertEqual(row["again"], row["solution"])

    def test_shuffle_adds_or_fills_a_column_of_solutions(self):
        tables = (
            lines("puzzle", A),
            lines("id,puzzle", f"1,{A}"),
            lines("puzzle,solution", f"{A},", f"{B},{B_SOLVED}"),
        )
        for table in tables:
            row = rows_of(self.output("shuffle", "--append", "--solution", given=table))[0]
            self.assertTrue(solves(row["solution"], row["puzzle"]))
        self.assertRegex(self.output("shuffle", "--append", "--solution", A), r"^.{81},\d{81}$")

    def test_shuffle_drops_a_damaged_answer(self):
        table = lines("puzzle,solution", f"{A},{A_SOLVED}", f"{B},{B_SOLVED[1:]}")
        rows = rows_of(self.output("shuffle", "--append", given=table))
        self.assertEqual(rows[1]["solution"], "")

    def test_shuffle_keeps_the_shape_of_json(self):
        def matrix(grid):
            return [[int(cell.replace(".", "0")) for cell in row] for row in as_rows(grid).split()]

        record = {"id": 1, "puzzle": matrix(A), "solution": matrix(A_SOLVED)}
        (new,) = objects_of(self.output("shuffle", "--append", given=json.dumps(record)))
        self.assertEqual(list(new), list(record))
        self.assertNotEqual(new["puzzle"], record["puzzle"])
        solution, puzzle = (
            "".join(str(cell) for row in new[key] for cell in row) for key in ("solution", "puzzle")
        )
        self.assertTrue(solves(solution, puzzle))

    def test_dedupe_keeps_first_records_whole(self):
        twins = self.output("shuffle", "-n", 3000, A).split()
        rows = [f"{number};{puzzle};ü" for number, puzzle in enumerate([A, *twins, B])]
        table = self.file("table.csv", lines("id;puzzle;note", *rows))
        expected = lines("id;puzzle;note", rows[0], rows[-1])
        for threads in (1, 7):
            self.expect(expected, "dedupe", "-j", threads, table)

    def test_a_nested_line_is_one_record(self):
        records = [{"id": n, "data": {"puzzle": p}, "tags": [n]} for n, p in enumerate((A, B, A))]
        given = lines(*map(json.dumps, records))
        solved = [
            {**record, "solution": solution}
            for record, solution in zip(records, (A_SOLVED, B_SOLVED, A_SOLVED), strict=True)
        ]
        for text in (given, json.dumps(records)):
            self.assertEqual(objects_of(self.output("solve", "--append", given=text)), solved)
        for command in ("check", "rate", "canon", "minimize", "hint", "explain"):
            appended = self.output(command, "--append", given=lines(json.dumps(records[0])) * 2)
            self.expect(lines(A_SOLVED) * 2, "solve", given=appended)
        path = self.file("nested.jsonl", given)
        self.expect("", "dedupe", path, "-o", path)
        self.assertEqual(objects_of(path.read_text()), records[:2])

    def test_dedupe_against_another_file(self):
        train = self.file("train.txt", self.output("shuffle", A))
        self.expect(lines(B), "dedupe", "--against", train, A, B, B)
        self.refused("--against", "dedupe", "--against", train, "-o", train, A)
        damaged = self.file("damaged.txt", lines(A, B[1:]))
        self.refused("damaged.txt:2", "dedupe", "--against", damaged, B)
