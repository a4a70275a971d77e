"""What someone at a terminal sees."""

import fcntl
import os
import struct
import subprocess
import termios

from support import (
    A_SOLVED,
    B_SOLVED,
    CLASHING,
    EMPTY,
    PATIENCE,
    A,
    B,
    CommandTest,
    lines,
    read_until,
)

FIRST_ROW = "| 5 3 4 | 6 7 8 | 9 1 2 |"


class Terminal(CommandTest):
    def open(self, *arguments, typed=False, **variables):
        """Starts the command on a terminal 60 columns wide. Returns it and the other end."""
        controller, terminal = os.openpty()
        self.addCleanup(os.close, controller)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 60, 0, 0))
        process = self.start(
            *arguments,
            stdin=terminal if typed else subprocess.DEVNULL,
            stdout=terminal,
            stderr=terminal,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables},
        )
        os.close(terminal)
        return process, controller

    def screen(self, *arguments, **variables):
        _, controller = self.open(*arguments, "-q", **variables)
        return read_until(controller, b"\0").decode().replace("\r\n", "\n")

    def test_one_puzzle_is_drawn_with_its_clues_set_apart(self):
        for operand in (A, self.file("one.txt", lines("# a title", A))):
            self.assertIn("\033[1m3\033[0m \033[36m4\033[0m", self.screen("solve", operand))

    def test_no_colour(self):
        for variables in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
            screen = self.screen("solve", A, **variables)
            self.assertIn(FIRST_ROW, screen)
            self.assertNotIn("\033", screen)

    def test_several_puzzles_or_a_format_give_lines(self):
        both = lines(A_SOLVED, B_SOLVED)
        self.assertEqual(self.screen("solve", A, B), both)
        self.assertEqual(self.screen("solve", self.file("two.txt", lines(A, B))), both)
        self.assertEqual(self.screen("solve", "--method=dlx", "two.txt"), both)
        self.assertEqual(self.screen("solve", "--format=line", A), lines(A_SOLVED))

    def test_one_generated_puzzle_is_drawn(self):
        self.assertEqual(self.screen("generate").count("\n"), 13)
        self.assertEqual(self.screen("generate", "-n2").count("\n"), 2)

    def test_a_clash_is_named(self):
        _, controller = self.open("solve", CLASHING)
        self.assertIn(b"r1c1 and r1c2 both hold 1", read_until(controller, b"\0"))

    def test_words_fit_the_width(self):
        screen = self.screen("explain", A)
        self.assertLessEqual(max(len(line) for line in screen.splitlines() if " " in line), 60)
        self.assertEqual(screen.split(), self.output("explain", A).split())

    def test_it_says_what_it_is_waiting_for(self):
        process, controller = self.open("solve", typed=True, NO_COLOR="1")
        self.assertIn(b"waiting for puzzles", read_until(controller, b"Ctrl-D"))
        os.write(controller, lines(A).encode())
        self.assertIn(FIRST_ROW.encode(), read_until(controller, FIRST_ROW.encode()))
        os.write(controller, b"\x04")
        self.assertEqual(process.wait(PATIENCE), 0)

    def test_a_long_run_shows_progress(self):
        _, controller = self.open("count", "--limit=0", "-j2", EMPTY)
        self.assertRegex(read_until(controller, b"so far"), rb"0 done.*, \d+ solutions so far")
