"""rate, explain and hint."""

from support import (
    A_SOLVED,
    CLASHING,
    HAS_26,
    IMPOSSIBLE,
    A,
    B,
    CommandTest,
    as_marks,
    lines,
    objects_of,
    rows_of,
)


class Rate(CommandTest):
    def test_rating_and_level(self):
        self.expect(lines("1.2/1.2/1.2 easy"), "rate", A)
        self.expect(lines("1.2/1.2/1.2 easy"), "rate", as_marks(A))

    def test_passing_the_maximum_is_no_fault(self):
        self.expect(lines(">4.4", "1.2/1.2/1.2 easy"), "rate", "--max", "4.40", B, A)

    def test_json_has_the_techniques(self):
        (rating,) = objects_of(self.output("rate", "--format=json", A))
        self.assertEqual((rating["puzzle"], rating["er"], rating["level"]), (A, 1.2, "easy"))
        self.assertEqual(sum(rating["counts"].values()), A.count("."))

    def test_published_ratings(self):
        known = self.shared("puzzles/se-rated.txt").read_text()
        rated = [line.split() for line in known.splitlines()]
        sample = [fields for fields in rated if float(fields[1]) < 8][::40]
        found = self.output("rate", given=lines(*(fields[0] for fields in sample)))
        self.assertEqual(
            [line.split("/")[0] for line in found.splitlines()], [fields[1] for fields in sample]
        )


class Steps(CommandTest):
    def test_an_improper_puzzle_gets_its_verdict(self):
        for command in ("rate", "explain", "hint"):
            printed = self.output(command, HAS_26, IMPOSSIBLE, CLASHING, status=1)
            verdicts = [line.split()[0].rstrip(":") for line in printed.splitlines() if line]
            self.assertEqual(verdicts, ["multiple", "none", "invalid"])

    def test_an_explanation_fills_every_blank(self):
        rows = rows_of(self.output("explain", "--format=csv", A, A))
        self.assertEqual([row["record"] for row in rows], ["1"] * 51 + ["2"] * 51)

    def test_a_hint_is_the_first_step(self):
        first = rows_of(self.output("explain", "--format=csv", A))[0]
        self.assertIn(first["move"], self.output("hint", A))
        brief = self.output("hint", "--brief", A)
        self.assertIn(first["look"], brief)
        self.assertNotIn(first["move"], brief)

    def test_givens_name_a_wrong_entry(self):
        for givens in (A, self.file("givens.txt", A)):
            first_line = self.output("hint", "--givens", givens, IMPOSSIBLE).splitlines()[0]
            self.assertIn("r1c3", first_line)

    def test_a_verdict_on_the_givens_says_so(self):
        says = "'none' is about --givens"
        self.expect("none\n", "hint", "--givens", IMPOSSIBLE, A, status=1, says=says)

    def test_givens_must_be_one_puzzle(self):
        self.refused("several", "hint", "--givens", self.file("two.txt", lines(A, B)), A)
        self.refused("80 cells", "hint", "--givens", A[1:], A)
        self.refused("nowhere.txt: cannot read", "hint", "--givens", "nowhere.txt", A_SOLVED)
