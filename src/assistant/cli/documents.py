"""The commands for added documents."""

from argparse import Namespace
from pathlib import Path

from assistant.cli.actions import add_action, add_group, read_file
from assistant.cli.console import CommandError, Commands, print_table, progress_lines, tell
from assistant.retrieval import CacheError, ModelUnavailable
from assistant.rules.display import counted
from assistant.staff import StaffStore
from assistant.staff.documents import MAX_DOCUMENT_MB, read_document

_SHORT_ID = 8


def add_commands(commands: Commands) -> None:
    documents = add_group(commands, "documents", "add or remove searchable documents")
    add = add_action(documents, "add", "add a PDF, DOCX, HTML, Markdown or text file", _add_document)
    add.add_argument("file", type=Path, metavar="FILE")
    add.add_argument("--title", required=True, help="answers cite the document by this title")
    add_action(documents, "list", "list the added documents", _list_documents)
    remove = add_action(documents, "remove", "remove a document", _remove_document)
    remove.add_argument("document", metavar="TITLE_OR_ID")


def _add_document(arguments: Namespace, store: StaffStore) -> None:
    name, content = arguments.file.name, read_file(arguments.file, MAX_DOCUMENT_MB)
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
