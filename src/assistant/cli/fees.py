"""The commands for the fee schedule."""

import sys
from argparse import Namespace
from pathlib import Path

from assistant.cli.actions import add_action, add_group, read_file
from assistant.cli.console import CommandError, Commands, print_table, tell
from assistant.rules.fees import FeeSchedule
from assistant.staff import StaffStore
from assistant.staff.fees import (
    MAX_FEE_FILE_MB,
    TEMPLATE,
    doubts_in_use,
    preview_schedule,
    read_fee_file,
    schedule_csv,
)
from assistant.staff.fees.preview import SAMPLE_NOTE


def add_commands(commands: Commands) -> None:
    fees = add_group(commands, "fees", "load, show or remove the fee schedule")
    load = add_action(fees, "import", "put a CSV or XLSX file in use as the whole schedule", _import_fees)
    load.add_argument("file", type=Path, metavar="FILE")
    load.add_argument("--preview", action="store_true", help="show the result and change nothing")
    add_action(fees, "show", "show the schedule in use", _show_fees)
    add_action(fees, "export", "print the schedule in use as CSV, to edit and import", _export_fees)
    add_action(fees, "clear", "go back to having no schedule", _clear_fees)
    add_action(fees, "template", "print an empty CSV file to fill in", lambda *_: print(TEMPLATE, end=""))
    add_action(fees, "history", "list every schedule that was imported", _fee_history)
    add_action(fees, "restore", "put an earlier schedule back in use", _restore_fees).add_argument(
        "number", type=int
    )


def _print_schedule(schedule: FeeSchedule, store: StaffStore, in_use: FeeSchedule | None = None) -> None:
    preview = preview_schedule(schedule, store.today(), in_use)
    print_table(preview.fees.header, preview.fees.rows)
    for totals in preview.totals:
        print(f"\n{totals.title}")
        print_table(totals.header, totals.rows)
    print(f"{SAMPLE_NOTE}\n")
    for warning in preview.warnings:
        print(f"Warning: {warning}")


def _import_fees(arguments: Namespace, store: StaffStore) -> None:
    content = read_file(arguments.file, MAX_FEE_FILE_MB)
    read, in_use = read_fee_file(content), store.records().schedule
    if not arguments.preview:
        store.import_schedule(read.schedule, arguments.file.name, content)
    for note in read.notes:
        tell(f"Note: {note}")
    _print_schedule(read.schedule, store, in_use)
    print("Nothing was changed." if arguments.preview else "This schedule is now in use.")


def _show_fees(_: Namespace, store: StaffStore) -> None:
    if schedule := store.records().schedule:
        _print_schedule(schedule, store)
        for doubt in doubts_in_use(schedule):
            print(f'Warning: {doubt} To settle it, run "fees export" and import that file.')
    else:
        print("No fee schedule is loaded.")


def _export_fees(_: Namespace, store: StaffStore) -> None:
    if not (schedule := store.records().schedule):
        raise CommandError('No fee schedule is loaded. "fees template" prints an empty one.')
    sys.stdout.buffer.write(schedule_csv(schedule))


def _clear_fees(_: Namespace, store: StaffStore) -> None:
    if store.records().schedule:
        store.clear_schedule()
    print('No fee schedule is in use. Earlier ones stay in "fees history".')


def _fee_history(_: Namespace, store: StaffStore) -> None:
    if history := store.schedule_history():
        rows = (
            (v.number, v.imported, len(v.schedule.rows), v.filename, "in use" * v.in_use) for v in history
        )
        print_table(("Number", "Imported", "Rows", "File", ""), rows)
    else:
        print("No fee schedule has been imported.")


def _restore_fees(arguments: Namespace, store: StaffStore) -> None:
    store.restore_schedule(arguments.number)
    _show_fees(arguments, store)
    print(f"Schedule {arguments.number} is now in use.")
