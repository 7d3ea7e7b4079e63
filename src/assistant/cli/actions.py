"""What the staff commands share. Whoever can write to the data folder may use them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from assistant.cli.console import CommandError, Commands
from assistant.settings import Settings
from assistant.staff import StaffStore
from assistant.staff.limits import MEGABYTE

Action = Callable[[Namespace, StaffStore], None]


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    return commands.add_parser(name, help=summary).add_subparsers(metavar="ACTION", required=True)


def add_action(group: Commands, name: str, summary: str, action: Action) -> ArgumentParser:
    def run(arguments: Namespace, settings: Settings) -> None:
        action(arguments, StaffStore(settings.data_dir))

    parser = group.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    return parser


def read_file(path: Path, limit_mb: int) -> bytes:
    """No more than it takes to know that the file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
