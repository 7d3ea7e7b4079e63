"""The ``ordinance-assistant`` command."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from pydantic import ValidationError

from assistant.cli import ask, backup, serve, staff
from assistant.cli.console import CommandError, tell
from assistant.law import KnowledgeError
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.settings import Settings
from assistant.staff import StaffError

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="ordinance-assistant",
        description="Answers on the Prairie du Sac erosion-control and stormwater ordinance. "
        "With no command, it serves the app.",
    )
    serve.add_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    ask.add_command(commands)
    staff.add_commands(commands)
    backup.add_commands(commands)
    arguments = parser.parse_args(argv)
    if hasattr(sys.stdout, "reconfigure"):  # a Windows code page lacks some of the text's characters
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments.run(arguments, _settings())
        sys.stdout.flush()
    except (CommandError, StaffError, ModelUnavailable, CacheError, KnowledgeError) as error:
        for line in str(error).splitlines():
            tell(f"error: {line}")
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        causes = (
            ": ".join([*(f"ASSISTANT_{str(name).upper()}" for name in each["loc"]), each["msg"]])
            for each in error.errors()
        )
        raise CommandError("; ".join(causes)) from error
