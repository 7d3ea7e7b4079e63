"""Answering one question."""

import json
import sys
from argparse import ArgumentTypeError, Namespace
from contextlib import redirect_stdout
from datetime import date
from textwrap import indent
from typing import TYPE_CHECKING

from assistant.cli.console import Commands, progress_lines
from assistant.settings import Settings
from assistant.staff import InputError, read_date

if TYPE_CHECKING:
    from assistant.dialogue.answer import Answer


def add_command(commands: Commands) -> None:
    parser = commands.add_parser("ask", help="answer one question")
    parser.add_argument("question", nargs="+", help="the question, in quotation marks")
    parser.add_argument("--json", action="store_true", help="print the whole answer as JSON")
    parser.add_argument("--today", type=_day, metavar="YYYY-MM-DD", help="answer as if it were this day")
    parser.set_defaults(run=_ask)


def _day(text: str) -> date:
    try:
        return read_date(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from error


def _ask(arguments: Namespace, settings: Settings) -> None:
    from assistant import Assistant

    with redirect_stdout(sys.stderr):  # whatever a library prints must not spoil the JSON
        assistant = Assistant(settings)
        assistant.warm(progress_lines())
        answer = assistant.conversation(today=arguments.today).ask(" ".join(arguments.question))
    print(json.dumps(answer.model_dump(mode="json"), indent=2) if arguments.json else _as_text(answer))


def _as_text(answer: "Answer") -> str:
    sources = [
        f"{cited.label}{f', page {cited.page}' if cited.page else ''}\n{indent(cited.quote, '  ')}"
        + (f"\n  {cited.amendment}" if cited.amendment else "")
        for cited in answer.citations
    ]
    lists = {"What I understood": answer.facts, "What I assumed": answer.assumptions, "Sources": sources}
    sections = ("\n- ".join([f"{title}:", *items]) for title, items in lists.items() if items)
    return "\n\n".join([answer.text, *sections])
