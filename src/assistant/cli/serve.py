"""Serving the app."""

import errno
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from assistant.cli.console import CommandError
from assistant.settings import Settings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="address to serve on (default: %(default)s)")
    parser.add_argument("--port", type=_port, default=8501, help="port to serve on (default: %(default)s)")
    parser.set_defaults(run=_serve)


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 2**16:
        raise ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)


def _serve(arguments: Namespace, _: Settings) -> None:
    host, port = arguments.host, arguments.port
    _check_free(host, port)

    from assistant.web.launch import serve

    serve(host, port)


def _check_free(host: str, port: int) -> None:
    if not host.strip():
        raise CommandError("--host is empty. Give an address such as 127.0.0.1.")
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            if os.name == "posix":  # as the server will, so that a quick restart is not taken for a clash
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from error
        raise CommandError(
            f"Cannot serve on {host}, port {port}: {error.strerror}. Check --host and --port."
        ) from error
