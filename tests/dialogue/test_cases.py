"""The conversations of tests/cases, which are model-written and model-labelled.

A turn lists the acceptable `kind`s and `findings` (null: undecided), patterns that the text `says` or
`never` says, and words that a quote `cites` ("1: words" fixes the article; an inner list is alternatives).
A turn marked `may_miss` is one that we do not yet get right: it may fall short but must assert nothing false.
"""

import json
import re
from datetime import date
from pathlib import Path

import pytest

from assistant.dialogue.wording import MAX_TEXT

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]
OPEN = (None, "depends")


def several(value):
    return value if isinstance(value, list) else [value]


def letters(text):
    return re.sub(r"\[.*?]|\([a-h]\)|[^a-z0-9]", "", text.lower())


def is_cited(phrase, citations):
    article, words = re.fullmatch(r"(?:([12]): )?(.*)", phrase).groups()
    return any(
        letters(words) in letters(citation["quote"]) and article in (None, str(citation["article"]))
        for citation in citations[:5]
    )


def check_nothing_is_false(turn, answer):
    expected = turn.get("findings", {})
    declines = set(turn["kind"]) <= {"not_in_text", "out_of_scope"}
    for name, found in answer["findings"].items():
        if found not in OPEN and (name in expected or declines):
            assert found in several(expected.get(name)), name
    for pattern in turn.get("never", []):
        assert not re.search(pattern, answer["text"], re.I)
    assert len(answer["text"]) <= MAX_TEXT


def check_nothing_is_lacking(turn, answer):
    assert answer["kind"] in turn["kind"]
    for name, wanted in turn.get("findings", {}).items():
        found = answer["findings"].get(name)
        assert found in several(wanted) or (found in OPEN and set(several(wanted)) & set(OPEN)), name
    for pattern in turn.get("says", []):
        assert re.search(pattern, answer["text"], re.I)
    for phrases in turn.get("cites", []):
        assert any(is_cited(phrase, answer["citations"]) for phrase in several(phrases)), phrases


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_conversation(assistant, case):
    chat = assistant.conversation(today=date.fromisoformat(case["today"]))
    for turn in case["turns"]:
        answer = chat.ask(turn["user"]).model_dump(mode="json")
        check_nothing_is_false(turn, answer)
        if not turn.get("may_miss"):
            check_nothing_is_lacking(turn, answer)
