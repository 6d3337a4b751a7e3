"""What the benchmarks share. AFV_BINARY names the program to measure."""

import os
import statistics
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
BINARY = Path(os.environ.get("AFV_BINARY", REPOSITORY / "build" / "autoflowview")).resolve()

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Measurement:
    wall_ms: float
    cpu_ms: float
    peak_mib: float


def run_once(command: Command, cwd: Path) -> tuple[float, float]:
    """Wall and CPU milliseconds. Status 1 is an answer (a fault found, or no match); any other is a failure."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=cwd, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return (time.perf_counter() - start) * 1000, (usage.ru_utime + usage.ru_stime) * 1000


def peak_mib(command: Command, cwd: Path) -> float:
    """Through GNU time, because a child of this process would start out with this process's peak."""
    timed = ["time", "--format", "%M", *command]
    done = subprocess.run(timed, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    return int(done.stderr.split()[-1]) / 1024


def compare(commands: Sequence[Command], cwd: Path, runs: int = 9) -> list[Measurement]:
    """Medians after a warm-up. The commands take turns, so that a busy machine slows all alike."""
    peaks = [peak_mib(command, cwd) for command in commands]
    rounds = [[run_once(command, cwd) for command in commands] for _ in range(runs)]
    return [
        Measurement(statistics.median(wall for wall, _ in times), statistics.median(cpu for _, cpu in times), peak)
        for times, peak in zip(zip(*rounds, strict=True), peaks, strict=True)
    ]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
