"""The commands for rulings, amendments, section numbers and contact details."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from assistant.cli.actions import Action, add_action, add_group
from assistant.cli.console import CommandError, Commands, print_table
from assistant.law import load_figures, load_ordinance, load_points
from assistant.law.village import DETAILS
from assistant.staff import StaffStore, drafts, read_date
from assistant.staff.effects import Effect, effect_of_adding, effect_of_withdrawing
from assistant.staff.entries import Kind, VillageEntry, coming, in_force, status

Draft = Callable[[Namespace], VillageEntry]
_UNCHANGED = "Nothing was changed."


def add_commands(commands: Commands) -> None:
    group = _group(commands, "rulings", "settle the points left to the Village", Kind.RULING, _list_rulings)
    rule = _entering(group, "set", "rule on a point", _ruling, "point", "answer")
    rule.add_argument("--by", required=True, help="who decided")
    _dated(rule, "shown to visitors with the ruling")

    group = _group(commands, "amendments", "change a figure from a date", Kind.AMENDMENT, _list_figures)
    amend = _entering(group, "add", "amend a figure", _amendment, "figure", "value")
    amend.add_argument("--ordinance", required=True, help="the amending ordinance's number")
    _dated(amend, "kept in the history")

    group = _group(commands, "sections", "enter the section numbers", Kind.SECTION, _list_sections)
    _entering(group, "set", "number a section", _section, "section", "number")

    group = _group(
        commands, "contact", "enter contact details and where to get forms", Kind.DETAIL, _list_details
    )
    _entering(group, "set", "enter a detail", _detail, "detail", "value")


def _group(commands: Commands, name: str, summary: str, kind: Kind, listing: Action) -> Commands:
    group = add_group(commands, name, summary)
    add_action(group, "list", "list what can be entered, and what holds today", listing)
    add_action(group, "history", "list every entry ever made", partial(_history, kind))
    withdraw = add_action(group, "withdraw", "withdraw an entry", partial(_withdraw, kind))
    withdraw.add_argument("entry", metavar="ENTRY", help="its number in the history, or its subject's name")
    _previewable(withdraw)
    return group


def _entering(group: Commands, name: str, summary: str, draft: Draft, *arguments: str) -> ArgumentParser:
    parser = add_action(group, name, summary, partial(_enter, draft))
    for argument in arguments:
        parser.add_argument(argument, metavar=argument.upper())
    _previewable(parser)
    return parser


def _previewable(parser: ArgumentParser) -> None:
    parser.add_argument("--preview", action="store_true", help="show the effect and change nothing")


def _dated(parser: ArgumentParser, note_help: str) -> None:
    parser.add_argument(
        "--effective", required=True, metavar="YYYY-MM-DD", help="the first day that it holds"
    )
    parser.add_argument("--note", default="", help=note_help)


def _ruling(typed: Namespace) -> VillageEntry:
    return drafts.ruling(typed.point, typed.answer, typed.by, read_date(typed.effective), typed.note)


def _amendment(typed: Namespace) -> VillageEntry:
    return drafts.amendment(
        typed.figure, typed.value, typed.ordinance, read_date(typed.effective), typed.note
    )


def _section(typed: Namespace) -> VillageEntry:
    return drafts.section_number(typed.section, typed.number)


def _detail(typed: Namespace) -> VillageEntry:
    return drafts.detail(typed.detail, typed.value)


def _enter(make: Draft, arguments: Namespace, store: StaffStore) -> None:
    draft = make(arguments)
    _print_effect(draft, effect_of_adding(draft, store.records().entries, store.today()))
    print(_UNCHANGED if arguments.preview else f"Saved as entry {store.enter(draft)[0].number}.")


def _withdraw(kind: Kind, arguments: Namespace, store: StaffStore) -> None:
    entries = store.records().entries
    entry = _named([entry for entry in entries if entry.kind is kind], arguments.entry)
    _print_effect(entry, effect_of_withdrawing(entry, entries, store.today()))
    print(_UNCHANGED if arguments.preview else f"Withdrew entry {store.withdraw(entry.number).number}.")


def _named(entries: list[VillageEntry], typed: str) -> VillageEntry:
    key = drafts.name_key(typed)
    found = [
        e for e in entries if key == str(e.number) or (key == drafts.name_key(e.subject) and not e.withdrawn)
    ]
    if not found:
        raise CommandError(f'There is no entry "{typed}" to withdraw here. See "history" for the numbers.')
    if found[1:]:
        numbers = ", ".join(str(entry.number) for entry in found)
        raise CommandError(f'Several entries are on "{typed}": {numbers}. Give the number of one.')
    return found[0]


def _print_effect(entry: VillageEntry, effect: Effect) -> None:
    print(f"{entry.statement}\n\n{effect.summary}")
    for sample, before, after in effect.rows:
        change = f"unchanged: {before}" if before == after else f"before: {before}\n    after:  {after}"
        print(f"  {sample}\n    {change}")
    print()


def _history(kind: Kind, _: Namespace, store: StaffStore) -> None:
    entries = store.records().entries
    rows = [
        (
            e.number,
            e.entered,
            e.subject,
            e.value,
            e.source,
            e.effective or "",
            status(e, entries, store.today()),
            e.note,
        )
        for e in entries
        if e.kind is kind
    ]
    if rows:
        print_table(("Entry", "Entered", "Subject", "Value", "Source", "From", "Status", "Note"), rows)
    else:
        print("Nothing has been entered.")


def _standing(store: StaffStore, kind: Kind, subject: str) -> list[VillageEntry]:
    """The entry in force on a subject, then those to come."""
    entries, today = store.records().entries, store.today()
    held = (*in_force(entries, today).values(), *coming(entries, today))
    return [entry for entry in held if (entry.kind, entry.subject) == (kind, subject)]


def _list_rulings(_: Namespace, store: StaffStore) -> None:
    law = store.records().law_on(store.today())
    for name, point in load_points().items():
        print(f"{name}: {law.figures.fill(point.question)}\n  Answers: {', '.join(point.answers)}")
        if not law.ruling(name):
            print("  Not settled today.")
        for entry in _standing(store, Kind.RULING, name):
            print(f"  Entry {entry.number}: {entry.value}. {entry.ruling.label}. {entry.note}".rstrip())


def _list_figures(_: Namespace, store: StaffStore) -> None:
    for name, figure in store.records().law_on(store.today()).figures:
        print(f"{name}: {figure} today, the {figure.title}")
        for entry in _standing(store, Kind.AMENDMENT, name):
            print(f"  Entry {entry.number}: {entry.statement} At first it was {load_figures().named(name)}.")


def _list_sections(_: Namespace, store: StaffStore) -> None:
    law = store.records().law_on(store.today())
    rows = (
        (each, load_ordinance().clause(each).label, law.section_number(each) or "")
        for each in drafts.section_ids()
    )
    print_table(("Section", "Heading", "Number"), rows)


def _list_details(_: Namespace, store: StaffStore) -> None:
    law = store.records().law_on(store.today())
    rows = (
        (name, title, law.detail(name) or "", "staff" * (name in law.details))
        for name, title in DETAILS.items()
    )
    print_table(("Detail", "What it is", "Today", "Entered by"), rows)
