"""A private X desktop, and programs on it, for benchmarks and for the window's tests."""

import mmap
import os
import re
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from picture import Picture

PATIENCE_SECONDS = float(os.environ.get("PATIENCE_SECONDS", 60))
INHERITED = re.compile(r"PATH|LD_LIBRARY_PATH|[A-Z]+SAN_OPTIONS|LLVM_PROFILE_FILE")
XWD_COLOR_BYTES = 12

Found = TypeVar("Found")


def wait_for(look: Callable[[], Found | None], what: str, pause: float = 0.01) -> Found:
    """Return the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(pause)
    return found


def missing_tools(*names: str) -> list[str]:
    """Return those of the programs that are not installed."""
    return [name for name in names if shutil.which(name) is None]


class Program:
    """A running program, with a new home folder."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        """Start the program."""
        self.home = Path(tempfile.mkdtemp())
        with (self.home / "errors").open("wb") as errors:
            self.process = subprocess.Popen(
                command,
                env={"HOME": str(self.home), **environment},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=errors,
            )

    def errors(self) -> str:
        """Return what it has written to standard error."""
        return (self.home / "errors").read_text(errors="replace")

    def thread_status(self) -> str:
        """Return what the kernel says of each of its threads."""
        status = ""
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):
                status += (thread / "status").read_text()
        return status

    def wake_ups(self) -> int:
        """Return how often its living threads have been given a processor."""
        return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", self.thread_status())))

    def is_running(self) -> bool:
        """Tell whether one of its threads has a processor, or waits for one or for a disk."""
        return re.search(r"State:\s*[RD]", self.thread_status()) is not None

    def resident_mib(self) -> float:
        """Return its resident memory."""
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * mmap.PAGESIZE / 2**20

    def close(self) -> None:
        """End the program, and remove its home."""
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            if self.process.stdout:
                self.process.stdout.close()
            shutil.rmtree(self.home, ignore_errors=True)


class Desktop(ExitStack):
    """An Xvfb server whose pixels can be read at any moment. Closing it ends all its programs."""

    def __init__(self, width: int, height: int, depth: int = 24) -> None:
        """Start the server."""
        super().__init__()
        self.width, self.height = width, height
        self.environment = {key: os.environ[key] for key in os.environ if INHERITED.fullmatch(key)}
        self.environment |= {"LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        folder = self.scratch_path().parent
        options = (
            f"-displayfd 1 -noreset -nocursor -nolisten tcp -screen 0 {width}x{height}x{depth}"
        )
        server = self.start(["Xvfb", *options.split(), "-fbdir", str(folder)])
        assert server.process.stdout
        self.environment["DISPLAY"] = f":{int(server.process.stdout.readline())}"
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.memory = self.enter_context(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        header = struct.unpack_from(">20I", self.memory)
        self.first_pixel = header[0] + header[19] * XWD_COLOR_BYTES

    def scratch_path(self) -> Path:
        """Return a path at which nothing stands, in a folder that goes with the desktop."""
        return Path(self.enter_context(tempfile.TemporaryDirectory())) / "scratch"

    def start(self, command: Sequence[str], **variables: str) -> Program:
        """Start a program on this desktop."""
        program = Program(command, self.environment | variables)
        self.callback(program.close)
        return program

    def run(self, *command: object) -> str:
        """Run a tool on this desktop, and return its output; nothing if it fails."""
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.environment, capture_output=True, check=False)
        return done.stdout.decode().strip() if done.returncode == 0 else ""

    def start_window_manager(self) -> None:
        """Start Openbox, and wait until it manages windows."""
        ready = self.scratch_path()
        self.start(["openbox", "--startup", f"touch {ready}"])
        wait_for(ready.exists, "the window manager")

    def copy(self, text: str) -> None:
        """Put a text on the clipboard."""
        path = self.scratch_path()
        path.write_text(text, encoding="utf-8")
        xclip = ["xclip", "-selection", "clipboard"]
        self.start([*xclip, "-quiet", str(path)])
        wait_for(lambda: self.run(*xclip, "-out") == text, "the clipboard")

    def row(self, y: int, left: int, right: int) -> bytes:
        """Return part of a row of the screen as it is now, four bytes a pixel."""
        start = self.first_pixel + y * self.width * 4
        return self.memory[start + left * 4 : start + right * 4]

    def picture(self) -> Picture:
        """Return the screen as it is now."""
        return Picture(self.memory[self.first_pixel :], self.width)
