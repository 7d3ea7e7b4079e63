"""The commands for staff. Whoever can write to the data folder may use them."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path

from assistant.cli.console import CommandError, Commands, print_table, progress_lines, tell
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.rules.display import counted, long_date
from assistant.rules.fees import FeeSchedule
from assistant.settings import Settings
from assistant.staff import KEPT_DAYS, StaffStore, questions_csv, read_date
from assistant.staff.documents import MAX_DOCUMENT_MB, read_document
from assistant.staff.fees import MAX_FEE_FILE_MB, TEMPLATE, preview_schedule, read_fee_file
from assistant.staff.limits import MEGABYTE

Action = Callable[[Namespace, StaffStore], None]
_SHORT_ID = 8


def add_commands(commands: Commands) -> None:
    def group(name: str, summary: str) -> Commands:
        return commands.add_parser(name, help=summary).add_subparsers(metavar="ACTION", required=True)

    fees = group("fees", "load or show the fee schedule")
    load = _add(fees, "import", "put a CSV or XLSX file in use as the whole schedule", _import_fees)
    load.add_argument("file", type=Path, metavar="FILE")
    load.add_argument("--preview", action="store_true", help="show the result and change nothing")
    _add(fees, "show", "show the schedule in use", _show_fees)
    _add(fees, "template", "print an empty CSV file to fill in", lambda *_: print(TEMPLATE, end=""))
    _add(fees, "history", "list every schedule that was imported", _fee_history)
    _add(fees, "restore", "put an earlier schedule back in use", _restore_fees).add_argument(
        "number", type=int
    )

    closures = group("closures", "add or remove days when the office is closed")
    close = _add(closures, "add", "add a closed day", _add_closure)
    close.add_argument("day", metavar="YYYY-MM-DD")
    close.add_argument("--reason", default="", help="shown beside the deadlines that it moves")
    _add(closures, "remove", "remove a closed day", _remove_closure).add_argument("day", metavar="YYYY-MM-DD")
    _add(closures, "list", "list the closed days that staff added", _list_closures)

    documents = group("documents", "add or remove searchable documents")
    add = _add(documents, "add", "add a PDF, DOCX, HTML, Markdown or text file", _add_document)
    add.add_argument("file", type=Path, metavar="FILE")
    add.add_argument("--title", required=True, help="answers cite the document by this title")
    _add(documents, "list", "list the added documents", _list_documents)
    remove = _add(documents, "remove", "remove a document", _remove_document)
    remove.add_argument("document", metavar="TITLE_OR_ID")

    questions = group("questions", "keep the questions that went unanswered")
    _add(questions, "on", "start keeping them", _switch_questions).set_defaults(keep=True)
    _add(questions, "off", "stop keeping them", _switch_questions).set_defaults(keep=False)
    _add(questions, "export", "print them as CSV", _export_questions)


def _add(group: Commands, name: str, summary: str, action: Action) -> ArgumentParser:
    def run(arguments: Namespace, settings: Settings) -> None:
        action(arguments, StaffStore(settings.data_dir))

    parser = group.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    return parser


def _read(path: Path, limit_mb: int) -> bytes:
    """No more than it takes to know that the file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit_mb * MEGABYTE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error


def _print_schedule(schedule: FeeSchedule, store: StaffStore) -> None:
    preview = preview_schedule(schedule, store.today())
    print_table(
        ("Permit", "Description", "Amount", "Applies to", "Status", "Resolution"),
        ((x.permit, x.description, x.rate, x.areas, x.status, x.resolution) for x in preview.lines),
    )
    for warning in preview.warnings:
        print(f"Warning: {warning}")


def _import_fees(arguments: Namespace, store: StaffStore) -> None:
    content = _read(arguments.file, MAX_FEE_FILE_MB)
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


def _add_closure(arguments: Namespace, store: StaffStore) -> None:
    store.add_closure(day := read_date(arguments.day), arguments.reason)
    print(f"The office is closed on {long_date(day)}.")


def _remove_closure(arguments: Namespace, store: StaffStore) -> None:
    store.remove_closure(day := read_date(arguments.day))
    print(f"Removed the closure on {long_date(day)}.")


def _list_closures(_: Namespace, store: StaffStore) -> None:
    if closures := store.records().calendar.closures:
        print_table(("Day", "Weekday", "Reason"), ((day, f"{day:%A}", why) for day, why in closures.items()))
    else:
        print("No closed days have been added.")


def _add_document(arguments: Namespace, store: StaffStore) -> None:
    name, content = arguments.file.name, _read(arguments.file, MAX_DOCUMENT_MB)
    reading = read_document(name, content)
    document, is_new = store.add_document(arguments.title, name, content, reading.passages)
    if not is_new:
        print(f'This file was already added, as "{document.title}".')
        return
    print(f'Added "{document.title}", with {counted(document.passage_count, "passage")}.', flush=True)
    for note in reading.notes:
        tell(f"Note: {note}")

    from assistant import Assistant

    try:
        Assistant().index_documents(progress_lines())
    except (ModelUnavailable, CacheError) as error:
        tell(f"Note: The document is stored, and will be indexed once this is put right. {error}")


def _list_documents(_: Namespace, store: StaffStore) -> None:
    if documents := store.records().documents:
        rows = ((d.id[:_SHORT_ID], d.title, d.added, d.passage_count, d.filename) for d in documents)
        print_table(("Id", "Title", "Added", "Passages", "File"), rows)
    else:
        print("No documents have been added.")


def _remove_document(arguments: Namespace, store: StaffStore) -> None:
    wanted = arguments.document.strip().casefold()
    for document in store.records().documents:
        if wanted in (document.title.casefold(), document.id, document.id[:_SHORT_ID]):
            store.remove_document(document.id)
            print(f'Removed "{document.title}".')
            return
    raise CommandError(f'No document has the title or id "{arguments.document}". See "documents list".')


def _switch_questions(arguments: Namespace, store: StaffStore) -> None:
    store.set_keeping_questions(arguments.keep)
    if arguments.keep:
        print(f"Unanswered questions and thumbs-down answers are now kept for {KEPT_DAYS} days.")
    else:
        print(f"No more questions are kept. Those already kept are deleted when {KEPT_DAYS} days old.")


def _export_questions(_: Namespace, store: StaffStore) -> None:
    sys.stdout.buffer.write(questions_csv(store.kept_questions()))
