"""The real server on loopback, for the tests and the benchmarks."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 60  # seconds for the server to listen
COMMAND_LINE = ("-m", "assistant.cli", "--port")


@dataclass(frozen=True)
class Server:
    url: str
    data_dir: Path
    log: Path
    pid: int
    launched: float  # by `time.perf_counter`


@contextmanager
def serving(
    folder: Path, settings: dict[str, str], command: tuple[str, ...] = COMMAND_LINE, port: int = 0
) -> Iterator[Server]:
    """With its data and log in `folder`. Of the caller's own settings, only the cache is kept."""
    with socket.create_server(("127.0.0.1", port)) as probe:
        port = probe.getsockname()[1]
    env = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith("ASSISTANT_") or name == "ASSISTANT_CACHE_DIR"
    }
    env |= {"ASSISTANT_DATA_DIR": str(folder / "data"), **settings}
    log, launched = folder / "server.log", time.perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, *command, str(port)],
            cwd=folder,
            env=env,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        while not _listening(port):
            if process.poll() is not None or time.perf_counter() - launched > PATIENCE:
                raise RuntimeError(f"The server did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield Server(f"http://127.0.0.1:{port}", Path(env["ASSISTANT_DATA_DIR"]), log, process.pid, launched)
    finally:
        process.kill()
        process.wait()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
