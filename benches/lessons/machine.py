"""A repair benchmark's root as a person's machine: with git, cyx, a second project, and earlier downloads."""

import contextlib
import json
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import terminal
from fetch import Fetcher, run
from projects import Project
from root import Root
from tools import CYX

HOME = "/home/dev"
DATA = f"{HOME}/.local/share/cyx"
# Not cargo's: it reports its downloads in the failing output, so a second run would see other errors than the first.
DOWNLOADS = ["var/cache/apt/archives", "home/dev/.cache/pip", "home/dev/.npm/_cacache"]
INSTALL_GIT = "apt-get install -y --no-install-recommends git; apt-get clean; apt-cache gencaches"
BASHRC = f"""
PS1='{terminal.PS1}'
export PAGER=cat npm_config_prefer_offline=true npm_config_progress=false npm_config_update_notifier=false
# With more jobs, chance decides which build script fails first.
export CARGO_BUILD_JOBS=1
"""
# The second project needs nothing, so a command can pass in it while it still fails in the first.
SIDE_PROJECT = {
    "README.md": "# sidecar\n",
    "configure": "#!/bin/sh\necho configured\n",
    "Makefile": "all:\n\t@echo built\n",
    "package.json": '{"name": "sidecar", "version": "1.0.0", "scripts": {"test": "node -p 1"}}\n',
    "Cargo.toml": '[package]\nname = "sidecar"\nversion = "1.0.0"\nedition = "2021"\n',
    "src/lib.rs": "",
    "test_sidecar.py": "def test_sum():\n    assert sum([1, 2]) == 3\n",
}
COMMIT = """
git config --global user.name dev; git config --global user.email dev@example.com
for folder; do cd "$folder"; git init -qb main; git add -A; git commit -qm Import; done
"""


def write(root: Root, path: str, text: str) -> None:
    run(root.enter("dev", "sh", "-c", 'mkdir -p "${0%/*}" && cat >"$0"', path), input=text.encode())


def cyx(root: Root, folder: str, *words: str, text: str = "") -> str:
    command = root.enter("dev", "env", f"--chdir={folder}", CYX, *words)
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    # `explain` ends with 1 when it has no fix.
    if not (words[0] == "explain" and done.returncode == 1):
        done.check_returncode()
    return done.stdout.decode()


def forget_built_in_patterns(root: Root) -> None:
    """A user's pattern replaces the built-in one of the same id, and these match nothing that is typed here."""
    listed = json.loads(cyx(root, HOME, "patterns", "list", "--json"))["patterns"]
    blank = {"when": {"program": "no-such-program"}, "cause": "None.", "fixes": [{"advice": "None."}]}
    patterns = "".join(f"- {json.dumps({'id': each['id']} | blank)}\n" for each in listed)
    write(root, f"{HOME}/.config/cyx/patterns/blank.yaml", patterns)


class Machines:
    def __init__(self, fetcher: Fetcher, binary: Path) -> None:
        self.fetcher, self.binary = fetcher, binary
        self.layers = fetcher.layers
        self.building = threading.Lock()

    def git_layer(self, kind: str) -> Path:
        folder = self.layers.cache / "layers" / f"{kind}-git"
        with self.building:
            if not (folder / "done").exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir(parents=True)
                self.layers.configure(self.layers.stack(kind), INSTALL_GIT, folder)
                (folder / "done").touch()
        return folder / "upper"

    def downloads(self, project: Project) -> Path:
        return self.layers.cache / "downloads" / f"{project.kind}-{project.name}"

    def keep_downloads(self, project: Project, root: Root) -> None:
        folder = self.downloads(project)
        if folder.exists():
            return
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            layer = Path(scratch, "layer")
            layer.mkdir()
            present = [name for name in DOWNLOADS if root.path(f"/{name}").exists()]
            run(["cp", "-a", "--parents", *present, layer], cwd=root.path("/"))
            # Another session of the same project may have been quicker.
            with contextlib.suppress(OSError):
                layer.rename(folder)

    def place(self, project: Project, root: Root) -> str:
        folder = self.fetcher.place(project, root)
        run(root.enter("dev", "sh", "-ec", COMMIT, "sh", folder))
        return folder

    @contextlib.contextmanager
    def start(self, project: Project) -> Iterator[tuple[Root, str]]:
        downloads = [folder for folder in [self.downloads(project)] if folder.exists()]
        with self.layers.start(project.kind, *downloads, self.git_layer(project.kind)) as root:
            shutil.copy(self.binary, root.path(CYX))
            write(root, f"{HOME}/.bashrc", BASHRC)
            # The machine's load must not decide whether a diagnosis is in time.
            write(root, f"{HOME}/.config/cyx/config.toml", "deadline_ms = 5000\n")
            for name, text in SIDE_PROJECT.items():
                write(root, f"{HOME}/sidecar/{name}", text)
            root.path(f"{HOME}/sidecar/configure").chmod(0o755)
            run(root.enter("dev", "sh", "-ec", COMMIT, "sh", f"{HOME}/sidecar"))
            yield root, self.place(project, root)
