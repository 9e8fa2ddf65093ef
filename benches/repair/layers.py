"""Builds and caches the bare Debian root, and one layer for each kind with the language's runtime."""

import contextlib
import shutil
import subprocess
import threading
from pathlib import Path

import registries
import root

DEFAULT_CACHE = Path.home() / ".cache/cyx-repair-bench"
RUNTIMES = {
    "python": "python3 python3-venv python3-pip",
    "npm": "nodejs npm",
    "crate": "gcc libc6-dev",
    "c": "gcc make libc6-dev",
}
# For qualifying only: every Python recipe starts with this, which takes longer than most projects' tests.
VENV = "/opt/venv"
MAKE_VENV = f"python3 -m venv {VENV}; {VENV}/bin/pip install pytest; chown -R dev:dev {VENV}"
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
SETUP = """
useradd --create-home --shell /bin/bash --uid 1000 dev
update-ca-certificates
echo 'debconf debconf/frontend select Noninteractive' | debconf-set-selections
echo 'man-db man-db/auto-update boolean false' | debconf-set-selections
apt-get update
apt-get clean
"""


class Layers:
    def __init__(self, cache: Path) -> None:
        cache.mkdir(parents=True, exist_ok=True)
        self.cache = cache
        self.registries = registries.load(cache)
        self.building = threading.Lock()

    def settings(self) -> dict[str, str]:
        found = self.registries
        return {
            "etc/apt/sources.list": f"deb {found.debian} {registries.SUITE} main",
            "etc/apt/apt.conf.d/bench": 'Acquire::Languages "none";',
            "etc/dpkg/dpkg.cfg.d/bench": "force-unsafe-io\npath-exclude=/usr/share/man/*/*.gz\npath-exclude=/usr/share/doc/*",
            "etc/sudoers.d/dev": "dev ALL=(ALL) NOPASSWD: ALL",
            "etc/pip.conf": f"[global]\nindex-url = {found.pip_index}\ncert = {CERTIFICATES}",
            "etc/npmrc": f"registry={found.npm}\ncafile={CERTIFICATES}",
            "usr/sbin/policy-rc.d": "#!/bin/sh\nexit 101",
        }

    def configure(self, layers: list[Path], script: str, keep: Path) -> None:
        with root.start(layers, self.registries.addresses(), keep=keep) as inside, (keep / "log").open("w") as log:
            command = inside.enter("root", "sh", "-euc", script)
            if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, check=False).returncode:
                raise SystemExit(f"A layer could not be built. See {log.name}.")

    def bootstrap(self, folder: Path) -> None:
        files = folder / "upper"
        options = ["--variant=minbase", "--include=sudo,ca-certificates"]
        with (folder / "log").open("w") as log:
            # In a mount namespace, so that an interrupted debootstrap leaves nothing mounted.
            command = ["unshare", "--mount", "debootstrap", *options, registries.SUITE, str(files)]
            subprocess.run([*command, self.registries.debian], stdout=log, check=True)

    def layer(self, name: str, below: list[Path]) -> list[Path]:
        folder = self.cache / "layers" / name
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            (folder / "upper").mkdir(parents=True)
            if name == "debian":
                self.bootstrap(folder)
            elif name == "settings":
                for file, text in self.settings().items():
                    path = folder / "upper" / file
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(text + "\n")
                    path.chmod(0o755 if text.startswith("#!") else 0o644)
                # A registry's mirror may be signed by an authority that only this machine trusts.
                local = "usr/local/share/ca-certificates"
                shutil.copytree(f"/{local}", folder / "upper" / local)
                self.configure(below, SETUP, folder)
            elif name == "venv":
                self.configure(below, MAKE_VENV, folder)
            else:
                install = f"apt-get install -y --no-install-recommends {RUNTIMES[name]}"
                self.configure(below, f"{install}; apt-get clean; apt-cache gencaches", folder)
            (folder / "done").touch()
        return [folder / "upper", *below]

    def stack(self, kind: str) -> list[Path]:
        with self.building:
            base = self.layer("settings", self.layer("debian", []))
            return self.layer(kind, self.layer("python", base) if kind == "venv" else base)

    def start(self, kind: str, *above: Path) -> contextlib.AbstractContextManager[root.Root]:
        rust = subprocess.check_output(["rustc", "--print", "sysroot"], text=True).strip() if kind == "crate" else ""
        return root.start([*above, *self.stack(kind)], self.registries.addresses(), rust)
