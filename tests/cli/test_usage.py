"""Help, usage errors, the man page and completion."""

import re
import shlex
import shutil
import subprocess

from support import A_SOLVED, CHECKOUT, COMMANDS, NINEFOLD, A, CommandTest, lines

MANUALS = NINEFOLD.parent / "cli"


class Usage(CommandTest):
    def test_help(self):
        overview = self.output("--help")
        self.assertEqual(self.call(), (2, "", overview))
        for command in COMMANDS:
            self.assertRegex(overview, rf"\n  {command} ")
            text = self.output(command, "--help")
            self.expect(text, "help", command)
            self.assertRegex(text, rf"Examples:\n(.|\n)*ninefold {command}")
            self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_every_example_runs(self):
        for name in ("puzzles.txt", "puzzle.txt", "position.txt"):
            self.file(name, lines(A))
        for name in ("puzzles.csv", "train.csv", "test.csv"):
            self.file(name, lines("puzzle,solution", f"{A},{A_SOLVED}"))
        helps = [self.output("help")] + [self.output("help", command) for command in COMMANDS]
        examples = re.findall(r"^  (ninefold .*)", "".join(helps), re.MULTILINE)
        self.assertGreater(len(examples), 2 * len(COMMANDS))
        for example in examples:
            with self.subTest(example):
                program = example.replace("ninefold", shlex.quote(str(NINEFOLD)))
                self.shell("bash", f"set -o pipefail; {{ {program}; }} <<< {A}")

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^ninefold \d+\.\d+\.\d+\n.*portable")

    def test_suggestions(self):
        for typed, meant in (("slove", "solve"), ("gen", "generate"), ("minimise", "minimize")):
            self.refused(f"did you mean '{meant}'", typed)
        self.refused("not a command; 'ninefold --help'", "frobnicate")
        self.refused("try 'ninefold solve 53", A)
        self.refused("did you mean --format", "solve", "--fromat=csv")

    def test_bad_options(self):
        mistakes = {
            "solve --level easy": "solve has no option --level",
            "solve -x": "no option -x",
            "solve --format": "--format has no value",
            "solve --stats=1": "--stats takes no value",
            "solve --format xml": "one of line, grid, csv, json",
            "solve -j0": "from 1 to 1024",
            "solve --any --all": "give one of them",
            "solve --limit 2": "add --all",
            "solve --budget 2": "add --method",
            "solve --append --format grid": "leave out --format",
            "solve -o a -o b": "given twice",
            "count --limit -1": "whole number",
            "count --limit 1e6": "whole number",
            "count --limit 18446744073709551616": "whole number",
            "rate --max 4.45": "a rating such as",
            "rate --max 0": "a rating such as",
            "generate --clues 30-20": "from low to high",
            "generate --clues 0": "from low to high",
            "generate --clues 4294967316": "from low to high",
            "generate --rating hard": "from low to high",
            "generate 10": "use -n",
            "generate --append": "use >>",
        }
        for line, says in mistakes.items():
            with self.subTest(line):
                self.refused(says, *line.split(), given=A)

    def test_a_kernel_that_the_cpu_lacks(self):
        lacking = "avx2" if "neon" in self.output("--version") else "neon"
        self.refused(f"cannot run --kernel={lacking}; .*portable", "solve", "--kernel", lacking, A)

    def shell(self, name, script):
        if not shutil.which(name):
            self.skipTest(f"{name} is not installed")
        done = subprocess.run(
            [name, "-c", script], cwd=self.folder, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_every_option_is_documented_and_completed(self):
        pages = [MANUALS / name for name in ("ninefold.1", "ninefold.bash", "_ninefold")]
        helps = "".join(self.output("help", command) for command in COMMANDS)
        for page in (*pages, CHECKOUT / "docs/cli.md"):
            text = page.read_text().replace("\\-", "-")
            for word in (*COMMANDS, *re.findall(r"--[a-z-]+", helps)):
                self.assertTrue(word in text, f"{page.name} lacks {word}")

    def test_the_man_page_has_no_faults(self):
        if not shutil.which("groff"):
            self.skipTest("groff is not installed")
        page = shlex.quote(str(MANUALS / "ninefold.1"))
        self.assertEqual(self.shell("bash", f"groff -man -Tutf8 -ww -z {page} 2>&1"), "")

    def test_bash_completion(self):
        cases = {
            "c": "check count canon",
            "solve --a": "--any --all --append",
            "generate --level e": "easy expert extreme",
            "rate --format = j": "json",
            "solve -o x": "",
        }
        for typed, offered in cases.items():
            script = f"""source {shlex.quote(str(MANUALS / "ninefold.bash"))}
                COMP_WORDS=(ninefold {typed}) COMP_CWORD={len(typed.split())}
                _ninefold; echo "${{COMPREPLY[*]}}" """
            self.assertEqual(self.shell("bash", script), lines(offered))

    def test_zsh_completion(self):
        script = f"""_arguments() {{ print -l -- $@ }}
            complete() {{ source {shlex.quote(str(MANUALS / "_ninefold"))} }}
            words=(ninefold generate --l) CURRENT=3; complete"""
        self.assertRegex(self.shell("zsh", script), r"--level=\[.*\]:LEVEL:\(easy medium ")
