"""Runs commands and measures them."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


class BenchError(Exception):
    """A run failed or did too little, so its time would mean nothing."""


@dataclass(frozen=True, order=True)
class Sample:
    seconds: float
    peak_mib: float  # Of the largest process.
    output: str = ""


def wait_for_peak_mib(process: subprocess.Popen[bytes]) -> float:
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return float(usage.ru_maxrss) / 1024


def measure(command: Command, folder: Path, statuses: Sequence[int] = (0, 1)) -> Sample:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        peak_mib = wait_for_peak_mib(process)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode not in statuses:
            cause = (errors.read() or output.read()).decode(errors="replace")[-2000:]
            raise BenchError(f"{command[0]} ended with status {process.returncode}:\n{cause}")
        return Sample(seconds, peak_mib, output.read().decode(errors="replace"))


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    jobs: int
    repeat: int

    def program(self, name: str) -> Path:
        return self.build / "bin" / name

    def lifelint(self, project: Path, *arguments: str | Path, cache: Path | None = None) -> Sample:
        """Without a cache folder, the run is cold."""
        caching: Command = ["--cache-dir", cache] if cache else ["--no-cache"]
        return measure([self.program("lifelint"), "-j", str(self.jobs), *caching, *arguments], project)

    def fastest(self, run: Callable[[], Sample]) -> Sample:
        return min(run() for _ in range(self.repeat))

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))


def checks_in(json_run: Sample) -> list[str]:
    """The check of each finding of a `--format json` run, which must have understood some code."""
    report = json.loads(json_run.output)
    if not report["stats"]["functions_whole"]:
        raise BenchError("lifelint understood no function")
    return [finding["check"] for finding in report["findings"]]


def edit(source: Path) -> None:
    """Adds a function, so that the file's facts change as well as its bytes."""
    content = source.read_bytes()
    encoding = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}.get(content[:2], "utf-8")
    source.write_bytes(content + f"\nint Edit{len(content)}() {{ return 1; }}\n".encode(encoding))
