"""Decides whether a lesson is useful, by running its fix and by showing it other projects' errors."""

import json
import shlex
import shutil
from dataclasses import dataclass

import machine
import person
import terminal
from failure import Failure, signature
from fetch import run
from root import Root
from session import Lesson, Session
from shell import Stopped
from tools import CYX

# Each costs a fresh root and a replay.
TRIALS_ELSEWHERE = 2


@dataclass(frozen=True)
class Firing:
    session: Session
    failure: Failure
    fix: str


def approve(root: Root, session: Session, lesson: Lesson) -> None:
    """Brings all that the session stored, in case a pattern depends on more than its file."""
    shutil.rmtree(root.path(machine.DATA), ignore_errors=True)
    run(root.enter("dev", "mkdir", "-p", machine.DATA))
    run(["cp", "-aT", session.out / "data", root.path(machine.DATA)])
    machine.cyx(root, f"{machine.HOME}/{session.project.name}", "learn", "approve", lesson.id)


def asking(failure: Failure) -> list[str]:
    return ["explain", "--json", f"--command={failure.command}", f"--exit-code={failure.status}"]


def offered(answer: str, lesson: Lesson) -> str | None:
    fixes = json.loads(answer)["fixes"]
    return next((each["command"] or "" for each in fixes if each["pattern"] == lesson.id), None)


def gets_past(shell: terminal.Terminal, session: Session, failure: Failure, fix: str) -> bool:
    # A fix that ends in the command, or in a corrected form of it, has made the retry itself.
    retries = set(failure.command.split(" && ")[-1].split()) <= set(fix.split(" && ")[-1].split())
    if fix and shell.type(fix).status == 0 and retries:
        return True
    again = shell.type(failure.command)
    # Going back to an error that was already mended is no progress.
    so_far = session.failures[: session.failures.index(failure) + 1]
    return again.status == 0 or not any(each.same(again.line, again.output) for each in so_far)


class Judge:
    def __init__(self, machines: machine.Machines, sessions: list[Session]) -> None:
        self.machines = machines
        # Both modes type the same lines, so one session of a project has all its errors.
        self.others = list({each.project: each for each in sessions}.values())
        self.trials: dict[tuple[str, str, tuple[str, ...], str], bool] = {}

    def works(self, session: Session, failure: Failure, fix: str, shell: terminal.Terminal | None = None) -> bool:
        """`shell` is one that is already in the failure's situation."""
        key = (session.project.name, failure.command, failure.after, fix)
        if key not in self.trials and shell:
            self.trials[key] = gets_past(shell, session, failure, fix)
        elif key not in self.trials:
            with (
                self.machines.start(session.project) as (root, folder),
                (session.out / "trials.log").open("a") as log,
                terminal.start(root, folder, log, "bash") as fresh,
            ):
                prepare(fresh, failure.after)
                self.trials[key] = gets_past(fresh, session, failure, fix)
        return self.trials[key]

    def at_home(self, session: Session, lesson: Lesson) -> None:
        with (
            self.machines.start(session.project) as (root, folder),
            (session.out / "judge.log").open("a") as log,
            terminal.start(root, folder, log, "bash") as shell,
        ):
            approve(root, session, lesson)
            done = 0
            for position, failure in enumerate(session.failures):
                prepare(shell, failure.after[done:])
                done = len(failure.after)
                # Asked in this shell, since a pattern may depend on its variables.
                root.path("/dev/shm/failure").write_text(failure.output)
                shell.type(f"{shlex.join([CYX, *asking(failure)])} </dev/shm/failure >/dev/shm/answer")
                fix = offered(root.path("/dev/shm/answer").read_text(), lesson)
                if fix is None:
                    continue
                lesson.failure, lesson.fix = position, fix
                if detour := person.detour_in(fix.removesuffix(failure.command)):
                    lesson.junk, lesson.detail = "holds a detour", detour
                elif not self.works(session, failure, fix, shell):
                    lesson.junk = "does not get past its error"
                return
        lesson.junk = "answers no error of its session"

    def firings(self, session: Session, lesson: Lesson) -> list[Firing]:
        found = []
        with self.machines.start(session.project) as (root, _):
            approve(root, session, lesson)
            for other in (each for each in self.others if each.project != session.project):
                folder = self.machines.fetcher.place(other.project, root)
                run(root.enter("dev", "git", "init", "-q", folder))
                for failure in [*other.failures, *filter(None, [other.slip])]:
                    fix = offered(machine.cyx(root, folder, *asking(failure), text=failure.output), lesson)
                    if fix is not None:
                        found.append(Firing(other, failure, fix))
        return found

    def elsewhere(self, session: Session, lesson: Lesson, own: Failure) -> None:
        """Another error is a different one if it reads differently and the fix does not get past it."""
        firings = self.firings(session, lesson)
        if slip := next((each for each in firings if each.failure is each.session.slip), None):
            lesson.junk = "fires on a slip in another project's code"
            lesson.detail = f"{slip.session.project.name}: {person.SLIPS[slip.session.project.kind].strip()}"
            return
        doubtful = [
            each
            for each in firings
            if signature(each.failure.output) != signature(own.output)
            and each.fix != " && ".join([*(each.failure.mended_by or ["-"]), each.failure.command])
        ]
        for each in doubtful[:TRIALS_ELSEWHERE]:
            if not self.works(each.session, each.failure, each.fix):
                lesson.junk = "fires on another project's different error"
                lesson.detail = f"{each.session.project.name}: {each.fix}"
                return

    def decide(self, session: Session) -> None:
        try:
            for lesson in session.lessons:
                self.at_home(session, lesson)
                if not lesson.junk and lesson.failure is not None:
                    self.elsewhere(session, lesson, session.failures[lesson.failure])
        except Stopped as reason:
            session.problem = f"judging: {reason}"


def prepare(shell: terminal.Terminal, steps: tuple[str, ...]) -> None:
    for step in steps:
        if shell.type(step).status:
            raise Stopped(f"`{step}` no longer succeeds")
