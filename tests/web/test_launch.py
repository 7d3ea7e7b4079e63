import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.web.launch import own_pages_only


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ("https://permits.example", "reached"),
        ("http://localhost:3000", "reached"),
        (None, "reached"),
        ("https://other.example", "websocket.close"),
        ("null", "websocket.close"),
    ],
)
def test_a_foreign_websocket_never_reaches_streamlit(origin, expected):
    seen = []

    async def streamlit(*_):
        seen.append("reached")

    async def send(message):
        seen.append(message["type"])

    headers = [(b"host", b"permits.example"), *([(b"origin", origin.encode())] if origin else [])]
    opening = own_pages_only(streamlit)({"type": "websocket", "headers": headers}, None, send)
    with ThreadPoolExecutor() as thread:  # the browser tests leave an event loop running on this one
        thread.submit(asyncio.run, opening).result()
    assert seen == [expected]
