"""The commands for staff."""

import sys
from argparse import Namespace

from assistant.cli import documents, entries, fees
from assistant.cli.actions import add_action, add_group
from assistant.cli.console import Commands, print_table
from assistant.rules.display import counted, long_date
from assistant.staff import KEPT_DAYS, StaffStore, questions_csv, read_date
from assistant.staff.questions import REASONS


def add_commands(commands: Commands) -> None:
    entries.add_commands(commands)
    fees.add_commands(commands)
    documents.add_commands(commands)

    closures = add_group(commands, "closures", "add or remove days when the office is closed")
    close = add_action(closures, "add", "add a closed day", _add_closure)
    close.add_argument("day", metavar="YYYY-MM-DD")
    close.add_argument("--reason", default="", help="shown beside the deadlines that it moves")
    add_action(closures, "remove", "remove a closed day", _remove_closure).add_argument(
        "day", metavar="YYYY-MM-DD"
    )
    add_action(closures, "list", "list the closed days that staff added", _list_closures)

    questions = add_group(commands, "questions", "keep the questions that went unanswered")
    add_action(questions, "on", "start keeping them", _switch_questions).set_defaults(keep=True)
    add_action(questions, "off", "stop keeping them", _switch_questions).set_defaults(keep=False)
    add_action(questions, "list", "list them, newest first", _list_questions)
    add_action(questions, "delete", "delete one", _delete_question).add_argument("id", metavar="ID")
    add_action(questions, "clear", "delete them all", _clear_questions)
    add_action(questions, "export", "print them as CSV", _export_questions)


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


def _switch_questions(arguments: Namespace, store: StaffStore) -> None:
    store.set_keeping_questions(arguments.keep)
    if arguments.keep:
        print(f"Unanswered questions and thumbs-down answers are now kept for {KEPT_DAYS} days.")
    else:
        print(f"No more questions are kept. Those already kept are deleted when {KEPT_DAYS} days old.")


def _list_questions(_: Namespace, store: StaffStore) -> None:
    if kept := store.kept_questions():
        print_table(
            ("Id", "Day", "Why kept", "Question"),
            ((q.id, q.day, REASONS[q.reason], q.question) for q in kept),
        )
    else:
        print("No questions are kept.")


def _delete_question(arguments: Namespace, store: StaffStore) -> None:
    store.delete_question(arguments.id)
    print("Deleted the question.")


def _clear_questions(_: Namespace, store: StaffStore) -> None:
    print(f"Deleted {counted(store.clear_questions(), 'question')}.")


def _export_questions(_: Namespace, store: StaffStore) -> None:
    sys.stdout.buffer.write(questions_csv(store.kept_questions()))
