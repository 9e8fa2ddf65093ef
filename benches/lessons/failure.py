"""A failure that a session met, and when two failures are the same error."""

import re
from dataclasses import dataclass

COMPLAINT = re.compile(
    r"\berror\b|\w+Error\b|not found|no such file|no module|cannot|could not|couldn't|unable to|not met|failed|missing",
    re.IGNORECASE,
)
# A configure script reports what it does not find on its way, and warnings do not stop a build.
NOISE = re.compile(r"^checking |warning:|^\s*\d* *\||^(\S*cc|libtool:) ", re.IGNORECASE)


def signature(output: str) -> frozenset[str]:
    """The lines that complain, or else the last one, without folders and numbers."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    complaints = [line for line in lines if COMPLAINT.search(line) and not NOISE.search(line)] or lines[-1:]
    return frozenset(re.sub(r"(?<![^\s'\"`(])/\S*/|\b[0-9a-f]{16}\b|\d+|=+", "", line) for line in complaints)


@dataclass
class Failure:
    command: str
    status: int
    output: str
    # The recipe's steps that had succeeded when it first came. They rebuild its situation in a fresh root.
    after: tuple[str, ...]
    # Whether cyx showed a diagnosis.
    known: bool
    # The steps from then until the command passed or failed otherwise, if it ever did.
    mended_by: tuple[str, ...] | None = None

    def same(self, command: str, output: str) -> bool:
        return command == self.command and signature(output) == signature(self.output)
