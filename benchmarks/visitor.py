"""A visitor who speaks Streamlit's websocket protocol as a browser does."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from bs4 import BeautifulSoup
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import ClientConnection, connect

PATIENCE = 60  # seconds for the server to say anything


class PageError(Exception):
    """The page showed an error, or not the answer."""


@contextmanager
def visiting(url: str) -> Iterator["Visitor"]:
    stream = f"{url.replace('http', 'ws', 1)}/_stcore/stream"
    with connect(
        stream, subprotocols=["streamlit"], max_size=None, proxy=None, open_timeout=PATIENCE
    ) as link:
        yield Visitor(link)


def answer_to(message: str, html: str) -> str:
    """The words of the page's latest answer, which must be to this message."""
    page = BeautifulSoup(html, "lxml")
    if alert := page.select_one("[role=alert]"):
        raise PageError(alert.text)
    latest = page.select_one("article[data-reveal]")
    if latest is None or message not in latest.select_one(".said").text:
        raise PageError(f"No answer to: {message}")
    return latest.select_one(".answer").text


class Visitor:
    """One tab, open on the chat."""

    def __init__(self, link: ClientConnection) -> None:
        self._link = link
        self._query = self._chat_box = ""
        self.html = ""  # what the last run drew
        self.data = ""  # and what it gave the page's own script
        self._run(BackMsg())

    def ask(self, message: str) -> float:
        """Seconds from sending the message to having the whole page."""
        request = BackMsg()
        request.rerun_script.widget_states.widgets.add(id=self._chat_box).chat_input_value.data = message
        start = time.perf_counter()
        self._run(request)
        return time.perf_counter() - start

    def _run(self, request: BackMsg) -> None:
        request.rerun_script.query_string = self._query
        self._link.send(request.SerializeToString())
        while True:
            reply = ForwardMsg.FromString(self._link.recv(PATIENCE))
            match reply.WhichOneof("type"):
                case "new_session":
                    self.html = self.data = ""
                case "page_info_changed":
                    self._query = reply.page_info_changed.query_string
                case "delta":
                    self._draw(reply.delta.new_element)
                case "script_finished" if reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return

    def _draw(self, element) -> None:
        match element.WhichOneof("type"):
            case "html":
                self.html += element.html.body
            case "chat_input":
                self._chat_box = element.chat_input.id
            case "bidi_component":
                self.data += element.bidi_component.json
            case "exception":
                raise PageError(element.exception.message or "The script failed.")
