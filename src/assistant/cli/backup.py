"""The commands that back up and restore what staff have supplied."""

from argparse import Namespace
from pathlib import Path

from assistant.cli.console import Commands
from assistant.settings import Settings
from assistant.staff.backup import make_backup, restore_backup


def add_commands(commands: Commands) -> None:
    for name, summary, run in (
        ("backup", "save all staff records in one checked file; the app may be running", _backup),
        ("restore", "check a backup and put it in use, keeping what it replaces", _restore),
    ):
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.add_argument("file", type=Path, metavar="FILE.zip")
        parser.set_defaults(run=run)


def _backup(arguments: Namespace, settings: Settings) -> None:
    contents = make_backup(settings.data_dir, arguments.file)
    print(f"Wrote and checked {arguments.file}. It holds {contents}.")


def _restore(arguments: Namespace, settings: Settings) -> None:
    restored = restore_backup(settings.data_dir, arguments.file)
    print(f"Restored {arguments.file}. It holds {restored.contents}.")
    if restored.replaced:
        print(f"What it replaced is kept in {restored.replaced}.")
