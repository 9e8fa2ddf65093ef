"""Checks the judge with lessons whose worth is known. Needs root's rights, and the binary's path in CYX_BINARY."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

sys.path.append(str(Path(__file__).resolve().parent.with_name("repair")))

from failure import Failure, signature
from fetch import Fetcher
from layers import DEFAULT_CACHE, Layers
from machine import Machines
from projects import Project
from session import Lesson, Session
from verdict import Judge

CHECK = 'for part in $(cat parts); do [ -e "$part" ] || { echo "error: widget lacks $part"; exit 1; }; done\n'
PARTS = {"first": ["gear", "axle"], "second": ["belt"]}


def junk(output: str, fix: str) -> str | None:
    with tempfile.TemporaryDirectory() as scratch:
        sessions = []
        for name, parts in PARTS.items():
            code, out = Path(scratch, name), Path(scratch, f"{name}.out")
            code.mkdir()
            (code / "check").write_text(CHECK)
            (code / "parts").write_text(" ".join(parts))
            (out / "data/learned/pending").mkdir(parents=True)
            failures = [
                Failure("sh check", 1, f"error: widget lacks {part}\n", tuple(f"touch {x}" for x in parts[:n]), False)
                for n, part in enumerate(parts)
            ]
            sessions.append(Session(Project("c", name, "1", "work", "sh check", name), "unknown", out, [], failures))
        sessions[1].slip = Failure("sh check", 2, "error: check: 1: Syntax error\n", (), False)
        first, lesson = sessions[0], Lesson("learned/widget", "")
        first.lessons.append(lesson)
        fixes = [{"run": fix + " && {{ command }}"}]
        pattern = {"id": lesson.id, "when": {"output": output}, "cause": "A part is missing.", "fixes": fixes}
        (first.out / "data/learned/pending/widget.yaml").write_text(json.dumps([pattern]))
        subprocess.run(["chown", "-R", "1000:1000", first.out / "data"], check=True)
        fetcher = Fetcher(Layers(DEFAULT_CACHE))
        with mock.patch.object(fetcher, "code", side_effect=lambda project: Path(scratch, project.name)):
            Judge(Machines(fetcher, Path(os.environ["CYX_BINARY"])), sessions).decide(first)
    return first.problem or lesson.junk


class Verdicts(unittest.TestCase):
    def test_reaching_the_next_error_is_useful(self) -> None:
        self.assertIsNone(junk("widget lacks gear", "touch gear"))

    def test_a_later_error_is_tried_after_the_steps_that_led_to_it(self) -> None:
        self.assertIsNone(junk("widget lacks axle", "touch axle"))

    def test_a_fix_that_works_on_other_errors_too_is_useful(self) -> None:
        self.assertIsNone(junk(r"widget lacks (?<part>\w+)", "touch {{ part }}"))

    def test_a_fix_that_does_nothing(self) -> None:
        self.assertEqual(junk("widget lacks axle", "touch wheel"), "does not get past its error")

    def test_a_fix_that_brings_back_an_earlier_error(self) -> None:
        self.assertEqual(junk("widget lacks axle", "mv gear axle"), "does not get past its error")

    def test_a_detour(self) -> None:
        self.assertEqual(junk("widget lacks gear", "export EDITOR=vi && touch gear"), "holds a detour")

    def test_a_regex_that_is_too_wide(self) -> None:
        self.assertEqual(junk("widget lacks", "touch gear"), "fires on another project's different error")

    def test_a_regex_that_is_only_a_heading(self) -> None:
        self.assertEqual(junk("error: ", "touch gear belt"), "fires on a slip in another project's code")

    def test_a_regex_that_matches_nothing(self) -> None:
        self.assertEqual(junk("gadget lacks", "touch gear"), "answers no error of its session")

    def test_an_error_is_the_same_from_another_folder(self) -> None:
        system = signature("/usr/bin/python3: No module named pytest")
        self.assertEqual(system, signature("/home/dev/a/.venv/bin/python3: No module named pytest"))
        self.assertNotEqual(system, signature("/usr/bin/python3: No module named six"))
