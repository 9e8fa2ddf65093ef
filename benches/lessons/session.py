"""Types one project's session into `cyx shell`, and collects its failures and lessons."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import machine
import person
import terminal
from failure import Failure
from fetch import run
from projects import Project
from root import Root
from shell import Stopped
from terminal import Terminal, Typed
from tools import CYX

MODES = ("shipped", "unknown")


@dataclass
class Lesson:
    id: str
    pattern: str
    # The position in the session's failures of the first one that it answers, and its fix for that.
    failure: int | None = None
    fix: str | None = None
    junk: str | None = None
    detail: str = ""


@dataclass
class Session:
    project: Project
    mode: str
    # Holds the transcript, the judge's log, and what cyx stored.
    out: Path
    typed: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    slip: Failure | None = None
    problem: str | None = None


class Typist:
    def __init__(self, session: Session, shell: Terminal, folder: str) -> None:
        self.session, self.shell, self.folder = session, shell, folder
        self.steps: tuple[str, ...] = ()
        self.at_home = True

    def note(self, typed: Typed) -> None:
        earlier = [each for each in self.session.failures if each.command == typed.line]
        again = next((each for each in earlier if typed.status and each.same(typed.line, typed.output)), None)
        for each in earlier:
            if each is not again and each.mended_by is None and self.steps != each.after:
                each.mended_by = self.steps[len(each.after) :]
        if typed.status and not again:
            known = bool(re.search(r"(?m)^cyx  (?!Learned|Seen before)", typed.notices))
            self.session.failures.append(Failure(typed.line, typed.status, typed.output, self.steps, known))

    def passes(self, line: str) -> bool:
        typed = self.shell.type(line)
        self.session.typed.append(line + (f"  # status {typed.status}" if typed.status else ""))
        if line.startswith("cd "):
            self.at_home = line == f"cd {self.folder}"
        elif self.at_home:
            self.note(typed)
        return typed.status == 0

    def wander(self, lines: list[str] | tuple[str, ...]) -> None:
        for line in lines:
            self.passes(line.format(command=self.session.project.command, folder=self.folder))

    def step(self, choices: str) -> None:
        for line in choices.split(" || "):
            if self.passes(line):
                self.steps += (line,)
                return

    def work(self, who: person.Person, rounds: list[list[str]]) -> None:
        command = self.session.project.command
        if self.passes(command):
            raise Stopped("passes at first")
        for steps in rounds:
            self.wander(who.look(3))
            detour = who.detour(0.6)
            self.wander(detour)
            # Without this retry, nothing but the detour's own nature shows that it was needless.
            if detour and who.chance.random() < 0.4 and self.passes(command):
                raise Stopped("a detour helped")
            for step in steps:
                self.step(step)
            self.wander(who.detour(0.25))
            self.wander(who.look(1))
            if self.passes(command):
                return
        raise Stopped("the recipe fails")


def make_slip(session: Session, root: Root, folder: str) -> None:
    with (session.out / "slip.log").open("w") as log, terminal.start(root, folder, log, "bash") as shell:
        shell.type(person.SLIPS[session.project.kind])
        typed = shell.type(session.project.command)
    if typed.status:
        session.slip = Failure(typed.line, typed.status, typed.output, (), known=False)


def replay(project: Project, mode: str, seed: int, machines: machine.Machines, out: Path, slip: bool) -> Session:
    session = Session(project, mode, out / f"{mode}-{project.kind}-{project.name}")
    session.out.mkdir()
    who = person.Person(project, seed)
    source = machines.fetcher.index()[project.debian_source]
    rounds = person.rounds(project, source, machines.fetcher.code(project), who.chance)
    with machines.start(project) as (root, folder), (session.out / "session.log").open("w") as log:
        if mode == "unknown":
            machine.forget_built_in_patterns(root)
        try:
            with terminal.start(root, folder, log, CYX, "shell") as shell:
                Typist(session, shell, folder).work(who, rounds)
            if slip:
                make_slip(session, root, folder)
        except Stopped as reason:
            session.problem = str(reason)
            return session
        for each in json.loads(machine.cyx(root, folder, "learn", "list", "--json"))["pending"]:
            session.lessons.append(Lesson(each["id"], root.path(each["file"]).read_text()))
        if session.lessons:
            run(["cp", "-a", root.path(machine.DATA), session.out / "data"])
        machines.keep_downloads(project, root)
    return session
