"""-o, pipes, signals and failures: nothing may be lost."""

import gzip
import json
import os
import resource
import signal
import stat
import subprocess

from support import (
    A_SOLVED,
    B_SOLVED,
    EMPTY,
    PATIENCE,
    A,
    B,
    CommandTest,
    as_rows,
    lines,
    read_until,
)


class OutputFile(CommandTest):
    def setUp(self):
        super().setUp()
        self.old = self.file("old.txt", "old\n")

    def assert_untouched(self, *others):
        self.assertEqual(self.old.read_text(), "old\n")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"old.txt", *others})

    def test_replacing_keeps_the_mode(self):
        self.old.chmod(0o640)
        self.expect("", "solve", A, "-o", self.old)
        self.assertEqual(self.old.read_text(), lines(A_SOLVED))
        self.assertEqual(stat.S_IMODE(self.old.stat().st_mode), 0o640)

    def test_a_new_file_follows_the_umask(self):
        self.expect("", "solve", A, "-o", "new.txt", umask=0o027)
        self.assertEqual(stat.S_IMODE((self.folder / "new.txt").stat().st_mode), 0o640)

    def test_links_stay_links(self):
        (self.folder / "sub").mkdir()
        for name in ("old.txt", "not-yet.txt"):
            link = self.folder / "sub" / name
            link.symlink_to(f"../{name}")
            self.expect("", "solve", A, "-o", link)
            self.assertTrue(link.is_symlink())
            self.assertEqual((self.folder / name).read_text(), lines(A_SOLVED))

    def test_a_named_pipe(self):
        os.mkfifo(self.folder / "pipe")
        process = self.start("solve", A, "-o", "pipe")
        self.assertEqual((self.folder / "pipe").read_text(), lines(A_SOLVED))
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_device(self):
        controller, terminal = os.openpty()
        self.addCleanup(os.close, controller)
        self.addCleanup(os.close, terminal)
        self.expect("", "solve", A, "-o", os.ttyname(terminal))
        self.assertIn(A_SOLVED.encode(), read_until(controller, b"\n"))

    def test_names_of_standard_output_do_not_replace_the_file_behind_it(self):
        for name in ("-", "/dev/stdout", "/dev/fd/1"):
            with self.old.open("a") as log:
                self.output("solve", A, "-o", name, stdout=log)
        self.assertEqual(self.old.read_text(), lines("old", *[A_SOLVED] * 3))

    def test_a_missing_folder(self):
        self.refused("nowhere/new.txt: cannot write", "solve", A, "-o", "nowhere/new.txt")

    def test_a_full_device(self):
        with open("/dev/full", "wb") as full:
            for arguments in (("solve", A), ("generate",), ("--help",)):
                self.refused("No space left", *arguments, stdout=full)

    def test_a_write_that_fails_halfway(self):
        def allow_small_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

        request = ("shuffle", "-n", 10_000, A, "-o", self.old)
        self.refused("cannot write(.|\n)*as it was", *request, preexec_fn=allow_small_files)
        self.assert_untouched()

    def test_a_failed_read(self):
        self.file("cut.gz", gzip.compress(lines(A, B).encode() * 1000)[:-20])
        self.file("nothing.txt", "no puzzle here\n")
        for name in ("missing.txt", "cut.gz", "nothing.txt", "."):
            self.refused("as it was", "solve", A, name, "-o", self.old)
            self.assert_untouched("cut.gz", "nothing.txt")

    def test_an_interrupt(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            process = self.start("solve", "-o", self.old, preexec_fn=hear_interrupts)
            process.stdin.write(lines(A, A[1:]).encode())
            read_until(process.stderr.fileno(), b"\n")  # the second line's message: it is running
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), -number)
            self.assertIn(b"interrupted", process.stderr.read())
            self.assert_untouched()


def hear_interrupts():
    """A shell's background job inherits an order to ignore them."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class OverAnInput(CommandTest):
    def test_it_is_refused_under_any_name(self):
        path = self.file("in.txt", lines(A))
        (self.folder / "link").symlink_to(path)
        os.link(path, self.folder / "twin")
        for name in ("in.txt", "./in.txt", "link", "twin"):
            self.refused("would lose", "solve", "in.txt", "-o", name)
        with path.open() as source:
            self.refused("would lose", "solve", "-o", path, stdin=source)
        with path.open("a") as sink:
            self.refused("both an input and the output", "solve", "--append", path, stdout=sink)
        self.assertEqual(path.read_text(), lines(A))

    def test_output_that_keeps_the_records_may(self):
        path = self.file("in.txt", lines("# mine", A, A[1:], A))
        self.expect("", "dedupe", path, "-o", path, status=2, says="80 cells")
        self.expect("", "count", "--append", path, "-o", path, status=2, says="80 cells")
        self.assertEqual(path.read_text(), lines("# mine", f"{A},1", A[1:]))

    def test_a_gzipped_file_stays_gzipped(self):
        path = self.file("in.txt.gz", gzip.compress(lines(A).encode()))
        self.expect("", "count", "--append", path, "-o", path)
        self.assertEqual(gzip.decompress(path.read_bytes()).decode(), lines(f"{A},1"))

    def test_json_around_the_records_is_not_lost(self):
        records = [{"puzzle": A}, {"puzzle": B}]
        for document in ({"title": "mine", "puzzles": records}, records, [A, B]):
            for indent in (None, 0):
                text = json.dumps(document, indent=indent)
                path = self.file("in.json", text)
                self.refused("JSON", "count", "--append", path, "-o", path)
                self.assertEqual(path.read_text(), text)

    def test_json_lines_may(self):
        path = self.file("in.jsonl", f'{{"puzzle":"{A}"}}\n{{"puzzle":"{A}"}}')
        self.expect("", "count", "--append", path, "-o", path)
        self.assertEqual(path.read_text(), f'{{"puzzle":"{A}","count":1}}\n' * 2)


class Pipes(CommandTest):
    def test_a_co_process_answers_at_once(self):
        process = self.start("solve")
        for question, answer in ((lines(A), A_SOLVED), (as_rows(B), B_SOLVED), ("none\n", "none")):
            process.stdin.write(question.encode())
            self.assertEqual(read_until(process.stdout.fileno(), b"\n").decode(), lines(answer))

    def test_head_ends_the_run_quietly(self):
        endless = (
            ("solve", "--all", "--limit=0", EMPTY),
            ("generate", "-n", 10**15),
            ("count", "--limit=0", A, EMPTY),  # which has nothing more to write
        )
        for arguments in endless:
            process = self.start(*arguments, stdin=subprocess.DEVNULL, restore_signals=False)
            read_until(process.stdout.fileno(), b"\n")
            process.stdout.close()
            self.assertEqual(process.wait(PATIENCE), -signal.SIGPIPE)
            self.assertEqual(process.stderr.read(), b"")


class Messages(CommandTest):
    def test_place_and_cause(self):
        self.file("in.txt", lines(A, B[:37] + "x" + B[38:], B))
        expected = lines(A_SOLVED, "unreadable", B_SOLVED)
        self.expect(expected, "solve", "in.txt", status=2, says="^ninefold: in.txt:2:38: .*'x'.*; ")

    def test_the_first_twenty_and_a_total(self):
        path = self.file("in.txt", lines(*[A] * 99, A[1:]) * 50)
        status, printed, said = self.call("check", "-j7", path)
        self.assertEqual((status, printed), (2, lines(*["unique"] * 99, "unreadable") * 50))
        *messages, total = said.splitlines()
        self.assertEqual([int(m.split(":")[2]) for m in messages], list(range(100, 2001, 100)))
        self.assertIn("50 records are unreadable", total)

    def test_quiet_keeps_the_status_and_fatal_errors(self):
        self.expect("unreadable\n", "solve", "-q", A[1:], status=2)
        self.refused("missing.txt", "solve", "-q", "missing.txt")

    def test_other_inputs_are_read_after_a_failure(self):
        self.expect(lines(A_SOLVED), "solve", "missing.txt", A, status=2, says="No such file")

    def test_no_puzzle_at_all(self):
        self.refused("<stdin>: .*no puzzle", "solve", given="")

    def test_stats(self):
        says = r"3 records in [\d.]+ s.*portable kernel, 2 threads\nninefold: 2 unique, 1 multiple"
        self.output(
            "check", "--stats", "-j2", "--kernel=portable", A, B, EMPTY, status=1, says=says
        )
        self.output("solve", "--stats", "--method=scan", A, says=r"scan: [1-9]\d* calls")
