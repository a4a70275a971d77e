"""--format and --append, and reading back what was written."""

import csv
import gzip
import io
import itertools
import json

from support import (
    A_SOLVED,
    B_SOLVED,
    CLASHING,
    COMMANDS,
    HAS_26,
    A,
    B,
    CommandTest,
    as_rows,
    lines,
    objects_of,
    rows_of,
)

FILTERS = [command for command in COMMANDS if command != "generate"]
MIXED = lines(A, HAS_26, A[1:], "none")
DAMAGED = {"status": 2, "says": "80 cells"}


class Formats(CommandTest):
    def puzzles_in(self, text):
        """What the reader finds in `text`."""
        return [row["puzzle"] for row in rows_of(self.call("count", "--format=csv", given=text)[1])]

    def test_solve_as_csv(self):
        expected = lines("puzzle,solution,verdict", f"{A},{A_SOLVED},unique", f"{HAS_26},,multiple")
        self.expect(expected, "solve", "--format=csv", A, HAS_26, status=1)

    def test_solve_as_json(self):
        self.assertEqual(
            objects_of(self.output("solve", "--format=json", A, CLASHING, status=1)),
            [
                {"puzzle": A, "solution": A_SOLVED, "verdict": "unique"},
                {"puzzle": CLASHING, "verdict": "invalid", "clash": ["r1c1", "r1c2"]},
            ],
        )

    def test_count_as_json(self):
        objects = objects_of(self.output("count", "--limit=9", "--format=json", A, HAS_26))
        self.assertEqual([(o["count"], o["exact"]) for o in objects], [(1, True), (9, False)])

    def test_every_table_is_rectangular(self):
        for command in [*FILTERS, "trace --summary", "shuffle --solution", "solve --all"]:
            with self.subTest(command):
                printed = self.output(*command.split(), "--format=csv", given=MIXED, **DAMAGED)
                rows = list(csv.reader(io.StringIO(printed)))
                self.assertGreater(len(rows), 4)
                self.assertEqual({len(row) for row in rows}, {len(rows[0])})

    def test_a_passed_word_stands_where_a_verdict_would(self):
        for command, column in (("hint", "technique"), ("trace", "result"), ("rate", "er")):
            printed = self.output(command, "--format=csv", given=lines(HAS_26, "none"), status=1)
            self.assertEqual(rows_of(printed)[-1][column], "none")

    def test_every_json_line_is_an_object(self):
        for command in FILTERS:
            for extra in ((), ("--append",)):
                with self.subTest(command):
                    printed = self.output(command, "--format=json", *extra, given=MIXED, **DAMAGED)
                    objects = objects_of(printed)
                    self.assertGreaterEqual(len(objects), 4)
                    self.assertEqual({type(item) for item in objects}, {dict})

    def test_new_puzzles_read_back_in_every_format(self):
        for command in ("canon", "minimize", "shuffle --seed=1 -n2", "dedupe"):
            arguments = (*command.split(), A, HAS_26, B)
            expected = self.call(*arguments)[1].split()
            for name in ("grid", "csv", "json"):
                with self.subTest(command=command, format=name):
                    written = self.call(*arguments, "--format", name)[1]
                    self.assertEqual(self.puzzles_in(written), expected)

    def test_generated_puzzles_read_back_with_their_solutions(self):
        request = ("generate", "-n3", "--seed=1")
        expected = self.output(*request).split()
        self.assertEqual(self.puzzles_in(self.output(*request, "--format=grid")), expected)
        for name, column in (("line", 2), ("csv", "solution"), ("json", "solution")):
            written = self.output(*request, "--solution", "--format", name)
            self.assertEqual(self.puzzles_in(written), expected)
            self.expect("unique\n" * 3, "check", "--solution", column, given=written)

    def test_answers_read_back_as_their_puzzles(self):
        for command in ("check", "count", "rate"):
            for name in ("grid", "csv", "json"):
                written = self.call(command, "--format", name, A, HAS_26)[1]
                self.assertEqual(self.puzzles_in(written), [A, HAS_26])

    def test_one_empty_line_parts_drawn_hints(self):
        first, second = (self.output("hint", "--format=grid", puzzle) for puzzle in (A, A_SOLVED))
        self.assertRegex(first, r"\S\n\Z")
        self.expect(f"{first}\n{second}", "hint", "--format=grid", A, A_SOLVED)

    def test_drawn_solutions_read_back(self):
        drawn = self.output("solve", "--format=grid", A, HAS_26, B, status=1)
        self.assertEqual(self.puzzles_in(drawn), [A_SOLVED, "multiple", B_SOLVED])

    def test_a_grid_with_unknown_blanks_is_reported_in_any_framing(self):
        frames = ["{}", "{1} {0}", "{2} | {0} |", "Row {2}: {0}", "{0} | {1}", '"{}",']
        for sign in "o#+=n/■○":
            grids = []
            for frame, gap in itertools.product(frames, ["", " ", ","]):
                rows = [gap.join(A[at : at + 9]).replace(".", sign) for at in range(0, 81, 9)]
                drawn = map(frame.format, rows, "ABCDEFGHI", range(1, 10))
                grids.append(lines(B, "", *drawn, ""))
            with self.subTest(sign):
                expected = lines("unique", "unreadable") * len(grids)
                self.expect(expected, "check", given="".join(grids), status=2, says=f"'[{sign}]'")


class Append(CommandTest):
    def test_a_table_keeps_its_bytes(self):
        before = ["\ufeffMarch;;", "", "Name;Puzzle;Level", f'"Zoë; ""1""";"{A}";1,5', f"2nd;{B}"]
        after = [*before[:2], before[2] + ";verdict", before[3] + ";unique", before[4] + ";;unique"]
        table = "\r\n".join(before) + "\r\n"
        self.expect("\r\n".join(after) + "\r\n", "check", "--append", given=table)

    def test_a_line_keeps_its_separator(self):
        for separator in ",;\t :":
            line = f"{A}{separator}x"
            self.expect(lines(f"{line}{separator}1"), "count", "--append", given=line)

    def test_a_bare_or_drawn_puzzle_gains_a_comma(self):
        for given in (A, as_rows(A)):
            self.expect(lines(f"{A},{A_SOLVED}"), "solve", "--append", given=given)
        self.expect(lines("puzzle,count", f"{A},1"), "count", "--append", "--format=csv", A)

    def test_an_object_gains_a_key(self):
        given = lines(f'{{"id": 1, "puzzle": "{HAS_26}" }}')
        self.expect(given.replace('" }', '","count":26 }'), "count", "--append", given=given)

    def test_a_name_that_is_taken_gets_a_suffix(self):
        table = lines("puzzle,solution,solution_2", f"{A},old,older")
        (row,) = rows_of(self.output("solve", "--append", given=table))
        self.assertEqual((row["solution"], row["solution_3"]), ("old", A_SOLVED))
        record = {"puzzle": A, "solution": "old"}
        found = objects_of(self.output("solve", "--append", given=json.dumps(record)))
        self.assertEqual(found, [{**record, "solution_2": A_SOLVED}])

    def test_files_that_share_a_header_make_one_table(self):
        first = self.file("1.csv", f"id,puzzle\n1,{A}")
        second = self.file("2.csv", f"id,puzzle\n2,{B}")
        expected = lines("id,puzzle,count", f"1,{A},1", f"2,{B},1")
        self.expect(expected, "count", "--append", first, second)

    def test_an_unreadable_record_is_copied(self):
        expected = lines(f"{A},1", A[1:], "none,none")
        self.expect(expected, "count", "--append", given=lines(A, A[1:], "none"), **DAMAGED)

    def test_several_lines_become_one_field_or_an_array(self):
        for command, name in (("explain", "explanation"), ("hint", "hint"), ("trace", "trace")):
            printed = self.output(command, "--append", given=lines("id,puzzle", f"7,{A}"))
            self.assertEqual(printed.count("\n"), 2)
            self.assertEqual(list(rows_of(printed)[0]), ["id", "puzzle", name])
            (record,) = objects_of(self.output(command, "--append", given=f'{{"puzzle":"{A}"}}'))
            self.assertIsInstance(record[name][0], dict)

    def test_a_byte_order_mark_stays_at_the_start(self):
        first = self.file("1.csv", f"\ufeffpuzzle,id\n{A},1\n")
        second = self.file("2.csv", f"puzzle,id\n{B},2\n")
        bare = self.file("3.txt", f"\ufeff{HAS_26},3\n")
        expected = lines("\ufeffpuzzle,id,count", f"{A},1,1", f"{B},2,1", f"{HAS_26},3,26")
        self.expect(expected, "count", "--append", first, second, bare)

    def test_a_final_separator_does_not_move_the_result_from_under_its_name(self):
        table = lines("puzzle,id", f"{A},1,", f"{B},2")
        expected = lines("puzzle,id,count", f"{A},1,1", f"{B},2,1")
        self.expect(expected, "count", "--append", given=table)

    def test_a_markdown_table_stays_one(self):
        table = lines("| puzzle |", "|:-:|", f"| {A} |")
        expected = lines("| puzzle | count |", "|:-:| --- |", f"| {A} | 1 |")
        self.expect(expected, "count", "--append", given=table)

    def test_csv_has_only_rows(self):
        given = lines("My list", A, "") + as_rows(B)[1:] + lines("", "end")
        arguments = ("count", "--append", "--format=csv")
        printed = self.output(*arguments, given=given, status=2, says="row has 8 cells")
        expected = [{"puzzle": A, "count": "1"}, {"puzzle": as_rows(B)[1:-1], "count": None}]
        self.assertEqual(rows_of(printed), expected)

    def test_json_is_one_object_a_line_however_it_came(self):
        records = [{"puzzle": A, "more": [-1.5e30, None, {"é\n": True}, {}]}, {"puzzle": A[1:]}]
        given = json.dumps(records, indent=2)
        printed = self.output("count", "--append", "--format=json", given=given, **DAMAGED)
        self.assertEqual(objects_of(printed), [{**records[0], "count": 1}, records[1]])

    def test_a_looser_literal_is_text_in_json(self):
        for value in ("'a'", "True", "NaN", "01", "1.", "[1,]", '"\\x"', '"\t"', "1 /* c */"):
            given = f'{{"puzzle": "{A}", "more": {value}}}'
            printed = self.output("count", "--append", "--format=json", given=given)
            self.assertEqual(objects_of(printed), [{"puzzle": A, "text": given, "count": 1}])

    def test_a_remark_after_an_object_is_not_written_over(self):
        text = lines(f'{{"puzzle": "{A}"}} // my favourite')
        path = self.file("kept.jsonl", text)
        self.refused("would be lost", "count", "--append", "-o", path, path)
        self.assertEqual(path.read_text(), text)

    def test_shuffle_changes_every_copy_of_a_grid(self):
        def matrix(grid):
            return [[int(cell) for cell in row] for row in as_rows(grid.replace(".", "0")).split()]

        def record(puzzle, solution):
            copies = {"start": matrix(puzzle), "end": as_rows(solution), "other": B}
            return {"id": 5, "puzzle": puzzle, "solution": solution, "metadata": copies}

        given = json.dumps(record(A, A_SOLVED))
        pair = self.output("shuffle", "--seed=1", "--solution", A).strip().split(",")
        printed = self.output("shuffle", "--seed=1", "--append", given=given)
        self.assertEqual(objects_of(printed), [record(*pair)])

    def test_shuffle_changes_a_minimal_column_but_not_a_minlex_one(self):
        for command, puzzle in (("minimize", A), ("canon", self.output("canon", A).strip())):
            made = self.output(command, puzzle).strip()
            moved = self.output("shuffle", "--seed=1", made).strip()
            shuffled = self.output("shuffle", "--seed=1", puzzle).strip()
            expected = lines(f"{shuffled},{made if command == 'canon' else moved}")
            self.expect(expected, "shuffle", "--seed=1", "--append", given=f"{puzzle},{made}")

    def test_a_table_and_a_list_read_back_as_one(self):
        files = self.file("1.csv", f"id,puzzle\n1,{A}\n"), self.file("2.txt", B)
        self.expect(lines(A_SOLVED, B_SOLVED), "solve", given=self.output("dedupe", *files))

    def test_a_column_for_each_cell(self):
        def table(puzzle, *more):
            names = ["", *map(str, range(81)), *more[:1]]
            return lines(",".join(names), ",".join(["0", *puzzle, *more[1:]]).replace(".", ""))

        self.expect(table(A, "count", "1"), "count", "--append", given=table(A))
        shuffled = self.output("shuffle", "--seed=1", A).strip()
        self.expect(table(shuffled), "shuffle", "--seed=1", "--append", given=table(A))

    def test_a_line_may_hold_other_forms_of_its_puzzle_but_no_second_one(self):
        written = self.output("minimize", "--append", given=self.output("canon", "--append", A))
        self.expect("unique\n", "check", given=written)
        says = ":1:83: found a second puzzle on this line"
        self.expect("unreadable\n", "check", given=f"{A} {B}", status=2, says=says)

    def test_a_rewritten_file_keeps_its_compression_under_any_name(self):
        path = self.file("puzzles.dat", gzip.compress(lines(A).encode()))
        self.expect("", "count", "--append", path, "-o", path)
        self.assertEqual(gzip.decompress(path.read_bytes()).decode(), lines(f"{A},1"))
        self.expect("", "count", A, "-o", path)
        self.assertEqual(path.read_text(), "1\n")

    def test_other_columns_survive_a_change_to_json(self):
        row = f'"a\\b ""c""",{A}'
        printed = self.output("count", "--append", "--format=json", given=lines("id,puzzle", row))
        self.assertEqual(objects_of(printed), [{"puzzle": A, "text": row, "count": 1}])
