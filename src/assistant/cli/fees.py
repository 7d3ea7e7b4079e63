"""The commands for the fee schedule."""

from argparse import Namespace
from pathlib import Path

from assistant.cli.actions import add_action, add_group, read_file
from assistant.cli.console import Commands, print_table, tell
from assistant.rules.fees import FeeSchedule
from assistant.staff import StaffStore
from assistant.staff.fees import MAX_FEE_FILE_MB, TEMPLATE, preview_schedule, read_fee_file


def add_commands(commands: Commands) -> None:
    fees = add_group(commands, "fees", "load or show the fee schedule")
    load = add_action(fees, "import", "put a CSV or XLSX file in use as the whole schedule", _import_fees)
    load.add_argument("file", type=Path, metavar="FILE")
    load.add_argument("--preview", action="store_true", help="show the result and change nothing")
    add_action(fees, "show", "show the schedule in use", _show_fees)
    add_action(fees, "template", "print an empty CSV file to fill in", lambda *_: print(TEMPLATE, end=""))
    add_action(fees, "history", "list every schedule that was imported", _fee_history)
    add_action(fees, "restore", "put an earlier schedule back in use", _restore_fees).add_argument(
        "number", type=int
    )


def _print_schedule(schedule: FeeSchedule, store: StaffStore) -> None:
    preview = preview_schedule(schedule, store.today())
    print_table(
        ("Permit", "Description", "Amount", "Applies to", "Status", "Resolution"),
        ((x.permit, x.description, x.rate, x.areas, x.status, x.resolution) for x in preview.lines),
    )
    for warning in preview.warnings:
        print(f"Warning: {warning}")


def _import_fees(arguments: Namespace, store: StaffStore) -> None:
    content = read_file(arguments.file, MAX_FEE_FILE_MB)
    read = read_fee_file(content)
    if not arguments.preview:
        store.import_schedule(read.schedule, arguments.file.name, content)
    for note in read.notes:
        tell(f"Note: {note}")
    _print_schedule(read.schedule, store)
    print("Nothing was changed." if arguments.preview else "This schedule is now in use.")


def _show_fees(_: Namespace, store: StaffStore) -> None:
    if schedule := store.records().schedule:
        _print_schedule(schedule, store)
    else:
        print("No fee schedule is loaded.")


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
