"""The real server on loopback, and a visitor who speaks Streamlit's websocket protocol as a browser does."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from bs4 import BeautifulSoup
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

PATIENCE = 60  # seconds for the server to listen, or to say anything
WARMING = 600  # and for it to download the model and build the index


class PageError(Exception):
    """The page showed an error, or not the answer."""


@dataclass(frozen=True)
class Server:
    address: str
    process: psutil.Process
    launched: float  # by `time.perf_counter`
    log: Path

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    """With the default settings, and with its cache, data and log in `folder`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    env = {name: value for name, value in os.environ.items() if not name.upper().startswith("ASSISTANT_")}
    env |= {"ASSISTANT_CACHE_DIR": str(folder / "cache"), "ASSISTANT_DATA_DIR": str(folder / "data")}
    command = [sys.executable, "-m", "assistant.cli", "--port", str(port)]
    log, launched = folder / "server.log", time.perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=subprocess.STDOUT)
    try:
        while not _listening(port):
            if process.poll() is not None or time.perf_counter() - launched > PATIENCE:
                sys.exit(f"The server did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield Server(f"127.0.0.1:{port}", psutil.Process(process.pid), launched, log)
    finally:
        process.kill()
        process.wait()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def visiting(address: str) -> Iterator["Visitor"]:
    url = f"ws://{address}/_stcore/stream"
    with connect(url, subprotocols=["streamlit"], max_size=None, proxy=None, open_timeout=PATIENCE) as link:
        yield Visitor(link)


class Visitor:
    """One tab, open on the chat."""

    def __init__(self, link: ClientConnection) -> None:
        self._link = link
        self._query = self._chat_box = self._poll = self._html = ""
        self.progress: int | None = None  # the percentage on the bar, while there is one
        self._run(BackMsg())

    def wait_until_ready(self) -> set[int]:
        """Keep the progress bar moving as its timer does in a browser. Returns the percentages shown."""
        shown, give_up = set(), time.monotonic() + WARMING
        while self.progress is not None:
            if time.monotonic() > give_up:
                raise PageError(f"The chat was not ready after {WARMING} seconds.")
            shown.add(self.progress)
            time.sleep(0.5)
            request = BackMsg()
            request.rerun_script.fragment_id = self._poll
            request.rerun_script.is_auto_rerun = True
            self._run(request)
        return shown

    def ask(self, message: str) -> float:
        """Seconds from sending the message to having the whole page."""
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self._chat_box).chat_input_value.data = message
        start = time.perf_counter()
        self._run(request)
        return time.perf_counter() - start

    def page(self) -> BeautifulSoup:
        """What the last run drew. Raises `PageError` if that includes an error."""
        page = BeautifulSoup(self._html, "lxml")
        if alert := page.select_one("[role=alert]"):
            raise PageError(alert.text)
        return page

    def _run(self, request: BackMsg) -> None:
        request.rerun_script.query_string = self._query
        self._link.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(self._link.recv(PATIENCE))
            match reply.WhichOneof("type"):
                case "new_session":
                    self._html, self.progress = "", None
                case "page_info_changed":
                    self._query = reply.page_info_changed.query_string
                case "auto_rerun":
                    self._poll = reply.auto_rerun.fragment_id
                case "delta":
                    self._draw(reply.delta.new_element)
                case "script_finished" if reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return

    def _draw(self, element) -> None:
        match element.WhichOneof("type"):
            case "html":
                self._html += element.html.body
            case "chat_input":
                self._chat_box = element.chat_input.id
            case "progress":
                self.progress = element.progress.value
            case "exception":
                raise PageError(element.exception.message or "The script failed.")
