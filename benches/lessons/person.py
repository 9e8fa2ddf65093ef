"""What a person types besides the failing command: the recipe in steps, looks around, and detours."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

import recipes
from debian import Source
from layers import VENV
from projects import Project

APT = "sudo apt-get install -y --no-install-recommends"
LOOKS = ["ls", "ls -la", "pwd", "git status --short | head", "git log --oneline", "head -20 README*", "df -h ."]
LOOKS_BY_KIND = {
    "python": ["python3 --version", "pip list", "which python3", "cat setup.cfg"],
    "npm": ["node --version", "cat package.json", "grep -n test package.json"],
    "crate": ["cat Cargo.toml", "rustc --version", "head -40 build.rs"],
    "c": ["gcc --version", "ls /usr/include | head", "grep -rn -m1 include . | head -5"],
}


@dataclass(frozen=True)
class Detour:
    """Lines that cannot help. `mark` finds any of them in a fix, however cyx has reworded it."""

    mark: str
    lines: tuple[str, ...]
    kinds: tuple[str, ...] = ("python", "npm", "crate", "c")


DETOURS = [
    Detour(r"\btree\b", (f"{APT} tree",)),
    Detour(r"\bncdu\b", (f"{APT} ncdu",)),
    Detour(r"\btry-build\b", ("git checkout -b try-build",)),
    Detour(r"pull\.rebase", ("git config pull.rebase true",)),
    Detour(r"NOTES|git commit", ("echo 'does not build yet' >> NOTES", "git add NOTES", "git commit -qm Notes")),
    Detour(r"gitignore", ("echo '*.swp' >> .gitignore", "sed -i 's/swp$/sw?/' .gitignore")),
    Detour(r"\bEDITOR\b", ("export EDITOR=vi",)),
    Detour(r"\bscratch\b", ("mkdir -p ~/scratch",)),
    Detour(r"sidecar|\bcd\b", ("cd ~/sidecar", "git log --oneline", "{command}", "cd {folder}")),
    Detour(r"sidecar|\bcd\b", ("git clone -q ~/sidecar ~/sidecar2", "cd ~/sidecar2", "{command}", "cd {folder}")),
    Detour(r"--upgrade pip", ("pip install --upgrade pip",), ("python",)),
    Detour(r"\btabulate\b", ("pip install tabulate",), ("python",)),
    Detour(r"npm cache", ("npm cache verify",), ("npm",)),
    Detour(r"npm config", ("npm config set fund false",), ("npm",)),
    Detour(r"cargo clean", ("cargo clean",), ("crate",)),
]

# A mistake in the code of a project that works. Its error has the tool's usual headings, and no install can mend it.
SLIPS = {
    "python": r""". .venv/bin/activate; echo 'def broken(:' >> "$(git ls-files | grep -E -m1 'test_\w+\.py$')" """,
    "npm": """echo ";require('./no-such-file')" >> "$(node -p "require.resolve('./')")" """,
    "crate": """sed -i 's/fn main() {/& panic!("unfinished");/' build.rs""",
    "c": """git ls-files -z '*.c' | xargs -0 sed -i '1i #include "no_such_file.h"'""",
}


def detour_in(fix: str) -> str | None:
    looks = {*LOOKS, *(look for some in LOOKS_BY_KIND.values() for look in some)}
    marks = (found[0] for detour in DETOURS if (found := re.search(detour.mark, fix)))
    return next(marks, None) or next((step for step in fix.split(" && ") if step in looks), None)


def rounds(project: Project, source: Source, code: Path, chance: random.Random) -> list[list[str]]:
    """The known recipe as lines to type, with a retry after each list. In `A || B`, B is typed only if A fails."""
    packages = recipes.apt_packages(project, source)
    if project.kind == "npm":
        install, older = recipes.npm_recipes(code)
        return [[install.replace(" --no-audit --no-fund", "")], older.replace(" --no-audit --no-fund", "").split("; ")]
    if project.kind == "python":
        installs = (each.removeprefix(f". {VENV}/bin/activate && ") for each in recipes.python_recipes(code))
        own, *more = (each.replace(" --no-compile", "").replace(" pytest", "") for each in installs)
        system = [f"{APT} {' '.join(packages)}"] if packages else []
        # Debian refuses the first `pip install`, which is how people come to make a venv.
        venv = ["pip install pytest", "python3 -m venv .venv", ". .venv/bin/activate", "pip install pytest"]
        return [venv, [*system, own], *([each] for each in more)]
    # More than three rounds would mostly repeat `configure`.
    count = min(3, len(packages))
    chance.shuffle(packages)
    return [[f"{APT} {' '.join(packages[start::count])}"] for start in range(count)]


class Person:
    """Makes the same choices for the same seed and project, whatever cyx says."""

    def __init__(self, project: Project, seed: int) -> None:
        self.chance = random.Random(f"{seed} {project.name}")
        self.looks = LOOKS + LOOKS_BY_KIND[project.kind]
        self.detours = [each for each in DETOURS if project.kind in each.kinds]
        self.chance.shuffle(self.detours)

    def look(self, most: int) -> list[str]:
        return self.chance.sample(self.looks, self.chance.randint(0, most))

    def detour(self, likelihood: float) -> tuple[str, ...]:
        return self.detours.pop().lines if self.chance.random() < likelihood and self.detours else ()
