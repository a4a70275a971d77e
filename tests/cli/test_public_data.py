"""The public test data: known answers, and files as people hold them."""

import hashlib
import re

from support import A_SOLVED, B_SOLVED, A, B, CommandTest, lines, rows_of


class Answers(CommandTest):
    def test_hashes_for_every_kernel_and_number_of_threads(self):
        table = self.shared("README.md").read_text()
        hashes = re.findall(r"^\| (\S+\.txt) \|.* ([0-9a-f]{16}) \|$", table, re.MULTILINE)
        self.assertEqual(len(hashes), 10)
        kernels = self.output("--version").split(": ")[1].strip().split(", ")
        for name, expected in hashes:
            for kernel in kernels:
                for threads in (1, 2, 7):
                    with self.subTest(name, kernel=kernel, threads=threads):
                        path = self.shared(f"puzzles/{name}")
                        _, printed, said = self.call(
                            "solve", "--kernel", kernel, "-j", threads, path
                        )
                        found = hashlib.sha256(printed.encode()).hexdigest()[:16]
                        self.assertEqual((found, said), (expected, ""))

    def test_counts(self):
        path = self.shared("puzzles/counts.txt")
        counts = [line.split()[1] for line in path.read_text().splitlines()]
        self.expect(lines(*counts), "count", "--limit=0", "-j7", path)


class Layouts(CommandTest):
    def samples(self, folder):
        table = self.shared("formats/expected.tsv")
        entries = (line.split("\t") for line in table.read_text().splitlines())
        found = [(table.parent / name, w.split()) for name, w in entries if name.startswith(folder)]
        self.assertTrue(found)
        return found

    def answers(self, words):
        return lines(*({"A": A_SOLVED, "B": B_SOLVED}.get(word, word) for word in words))

    def test_read(self):
        for path, words in self.samples("read/"):
            with self.subTest(path.name):
                self.expect(self.answers(words), "solve", path)
                with path.open("rb") as source:
                    rows = rows_of(self.output("check", "--format=csv", stdin=source))
                for row, word in zip(rows, words, strict=True):
                    if len(row["puzzle"]) == 81:
                        self.assertEqual(row["puzzle"], {"A": A, "B": B}[word])

    def test_read_or_refuse(self):
        for path, words in self.samples("read-or-refuse/"):
            with self.subTest(path.name):
                status, printed, said = self.call("solve", path)
                if status == 2:
                    self.assertIn(path.name, said)
                    self.assertLessEqual(set(printed.split()), {"unreadable"})
                else:
                    self.assertEqual((status, printed), (0, self.answers(words)))

    def test_refuse(self):
        for path, words in self.samples("refuse/"):
            with self.subTest(path.name):
                says = rf"{path.name}:\d+:\d+: .+; .+"
                self.expect(self.answers(words), "solve", path, status=2, says=says)

    def test_what_keeps_its_records_reads_back(self):
        for path, words in self.samples("read/"):
            for command in ("dedupe", "check --append", "rate --max=2 --append", "solve --append"):
                with self.subTest(path.name, command=command):
                    written = self.call(*command.split(), path)[1]
                    self.expect(self.answers(words), "solve", given=written)
