"""Totals of a run, and the work half's lessons as a page to read."""

from collections import Counter

from failure import Failure
from session import Session


def missed(session: Session) -> list[Failure]:
    answered = {lesson.failure for lesson in session.lessons}
    return [each for position, each in enumerate(session.failures) if each.mended_by and position not in answered]


def totals(sessions: list[Session]) -> str:
    sound = [each for each in sessions if not each.problem]
    lessons = [lesson for each in sound for lesson in each.lessons]
    junk = Counter(lesson.junk for lesson in lessons if lesson.junk)
    useful = len(lessons) - junk.total()
    mended = sum(bool(failure.mended_by) for each in sound for failure in each.failures)
    unanswered = [failure for each in sound for failure in missed(each)]
    known = sum(failure.known for failure in unanswered)
    lines = [
        f"{len(sound)} sessions, {mended} errors mended, {len(lessons)} lessons",
        f"useful: {useful}" + (f" ({useful / len(lessons):.0%})" if lessons else ""),
        *(f"junk, {reason}: {count}" for reason, count in junk.most_common()),
        f"no lesson: {len(unanswered) - known} missed, {known} that cyx already knew",
        *(f"left out, {why}: {count}" for why, count in Counter(each.problem for each in sessions).items() if why),
    ]
    return "\n  ".join(lines)


def block(text: str) -> str:
    return f"````\n{text.strip()}\n````"


def ending(failure: Failure) -> str:
    lines = [line[:200] for line in failure.output.splitlines() if line.strip()]
    return block("\n".join([f"$ {failure.command}", *lines[-25:]]))


def page(sessions: list[Session]) -> str:
    parts = []
    for session in sessions:
        parts += [f"## {session.project.name}, {session.mode}", block("\n".join(session.typed))]
        if session.problem:
            parts.append(f"Left out: {session.problem}")
            continue
        for lesson in session.lessons:
            parts.append(f"### {lesson.id}: {f'junk, {lesson.junk}' if lesson.junk else 'useful'}")
            parts += [f"`{lesson.detail}`"] if lesson.detail else []
            if lesson.failure is not None:
                parts += [ending(session.failures[lesson.failure]), f"Fix: `{lesson.fix}`"]
            parts.append(block(lesson.pattern.partition("  examples:")[0]))
        for failure in missed(session):
            parts.append(f"### No lesson: {'already known' if failure.known else 'missed'}")
            parts += [] if failure.known else [ending(failure)]
            parts.append(f"`{failure.command}` was mended by `{' && '.join(failure.mended_by or ())}`")
    return "\n\n".join(parts) + "\n"
