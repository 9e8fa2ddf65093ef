"""The half of `old-linux` that is inside the namespaces."""

import functools
import os
import re
import select
import shutil
import subprocess
import tarfile
import tempfile
import termios
import threading
import unittest
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

RELEASE = Path(os.environ["RELEASE"])
STATIC = Path(os.environ["STATIC"])
GLIBC = Path(os.environ["GLIBC"])
BUSYBOX = next(STATIC.glob("**/bin/busybox"))
INSTALL_SCRIPT = Path(__file__).resolve().parents[2] / "install.sh"
CYX = "/root/.local/bin/cyx"
TIMEOUT = 120


def run(*command: str | Path) -> str:
    done = subprocess.run(command, check=False, input="", capture_output=True, text=True, timeout=TIMEOUT)
    assert done.returncode == 0, f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
    return done.stdout


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class OldLinux(unittest.TestCase):
    def setUp(self) -> None:
        run(BUSYBOX, "ip", "link", "set", "lo", "up")
        server = HTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(RELEASE)))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        # By name, so that cyx has to ask the C library's resolver.
        self.location = f"http://localhost:{server.server_port}"
        self.make_root()

    def make_root(self) -> None:
        self.root = Path(tempfile.mkdtemp())
        self.addCleanup(self.root.rmdir)
        run("mount", "-t", "tmpfs", "tmpfs", self.root)
        self.addCleanup(run, "umount", "--lazy", self.root)
        for folder in ["bin", "dev", "etc", "opt/bash", "opt/curl", "proc", "root", "tmp"]:
            (self.root / folder).mkdir(parents=True)
        run("mount", "--rbind", "/dev", self.root / "dev")
        # The machine's PTYs belong to a group that has no id in this namespace, which glibc 2.17 takes for an error.
        run("mount", "-t", "devpts", "-o", "newinstance,ptmxmode=666", "devpts", self.root / "dev/pts")
        run("mount", "--bind", self.root / "dev/pts/ptmx", self.root / "dev/ptmx")
        run("mount", "-t", "proc", "proc", self.root / "proc")
        shutil.copy(BUSYBOX, self.root / "bin")
        run("chroot", self.root, "/bin/busybox", "--install", "-s", "/bin")
        # Not on PATH, so that cyx can only know it from the account.
        shutil.copy(next(STATIC.glob("**/bin/bash-static")), self.root / "opt/bash/bash")
        shutil.copy(INSTALL_SCRIPT, self.root / "root")
        self.write("etc/passwd", "root:x:0:0:root:/root:/opt/bash/bash\n")
        self.write("etc/hosts", "127.0.0.1 localhost\n")
        self.write("etc/nsswitch.conf", "passwd: files\nhosts: files\n")
        self.write("root/.bashrc", "PS1='ready> '\n")
        self.write("root/deploy.sh", "echo deployed $((6 * 7))\n")
        self.add_curl()

    def add_curl(self) -> None:
        """This machine's, with its libraries in a folder where cyx's loader does not look."""
        libraries = [Path(path) for path in re.findall(r"(/\S+) \(0x", run("ldd", "/usr/bin/curl"))]
        for file in [Path("/usr/bin/curl"), *libraries]:
            shutil.copy(file, self.root / "opt/curl")
        [loader] = (library.name for library in libraries if library.name.startswith("ld-"))
        self.write("bin/curl", f'#!/bin/sh\nexec /opt/curl/{loader} --library-path /opt/curl /opt/curl/curl "$@"\n')
        (self.root / "bin/curl").chmod(0o755)

    def write(self, name: str, text: str) -> None:
        (self.root / name).write_text(text)

    def inside(self, *command: str) -> list[str]:
        variables = ["HOME=/root", "PATH=/bin", "TERM=xterm"]
        return ["unshare", f"--root={self.root}", "--wd=/root", "/bin/env", "-i", *variables, *command]

    def assert_installs(self, platform: str) -> None:
        run(*self.inside("sh", "install.sh", "--from", self.location))
        [tarball] = RELEASE.glob(f"cyx-*-{os.uname().machine}-{platform}.tar.gz")
        with tarfile.open(tarball) as archive:
            packed = archive.extractfile(tarball.name.removesuffix(".tar.gz") + "/cyx")
            self.assertTrue(packed and packed.read() == (self.root / CYX.lstrip("/")).read_bytes())

    def assert_updates_to(self, platform: str) -> None:
        """The release lists no other build, so a cyx that asked for the wrong one would fail."""
        with tempfile.TemporaryDirectory() as folder:
            name = f"cyx-99.0.0-{os.uname().machine}-{platform}"
            script = f"mkdir {name}; printf '#!/bin/sh\\necho cyx 99.0.0\\n' >{name}/cyx; tar -czf {name}.tar.gz {name}"
            run("sh", "-ec", f'cd "$0"; {script}; sha256sum {name}.tar.gz >SHA256SUMS', folder)
            run("mount", "--bind", folder, RELEASE)
            self.addCleanup(run, "umount", RELEASE)
            run(*self.inside(CYX, "update"))
        self.assertEqual(run(*self.inside(CYX, "--version")), "cyx 99.0.0\n")

    def assert_fixes_a_failure(self) -> None:
        # A busy machine must not cost the banner.
        run(*self.inside(CYX, "config", "set", "deadline_ms", "60000"))
        master, slave = os.openpty()
        self.addCleanup(os.close, master)
        termios.tcsetwinsize(slave, (40, 160))
        command = ["setsid", "--ctty", *self.inside(CYX, "shell")]
        shell = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave)
        self.addCleanup(shell.kill)
        os.close(slave)
        unread = b""
        for keys, expected in [
            (b"", b"ready> "),
            (b"./deploy.sh\r", b"chmod +x"),
            (b"", b"ready> "),
            (b"\x1bk", b"chmod +x"),
            (b"\r", b"deployed 42"),
            (b"", b"ready> "),
            (b"exit 7\r", b"exit 7"),
        ]:
            os.write(master, keys)
            while expected not in unread:
                self.assertTrue(select.select([master], [], [], TIMEOUT)[0], f"{expected!r} never came: {unread!r}")
                unread += os.read(master, 65536)
            unread = unread.split(expected, 1)[1]
        self.assertEqual(shell.wait(TIMEOUT), 7)
        self.assertIn("shell/not-executable", run(*self.inside(CYX, "audit", "--json")))

    def test_the_glibc_of_centos_7(self) -> None:
        shutil.copytree(GLIBC / "lib64", self.root / "lib64", symlinks=True)
        (self.root / "lib").symlink_to("lib64")
        shutil.copy(GLIBC / "usr/bin/getconf", self.root / "bin")
        self.assertEqual(run(*self.inside("getconf", "GNU_LIBC_VERSION")), "glibc 2.17\n")
        self.assert_installs("linux")
        self.assert_fixes_a_failure()
        self.assert_updates_to("linux")

    def test_no_glibc(self) -> None:
        self.assert_installs("linux-musl")
        self.assert_fixes_a_failure()
        self.assert_updates_to("linux-musl")


if __name__ == "__main__":
    unittest.main()
