"""The conversations of tests/cases, which are model-written and model-labelled, and how a turn is graded.

A turn lists the acceptable `kind`s and `findings` (null: undecided), patterns that the answer `says` or
`never` says, and words that a quote `cites` ("1: words" fixes the article; an inner list is alternatives).
A turn marked `may_miss` falls short, for example by asking. Run this file to bring the marks up to date.
"""

import json
import re
from datetime import date
from pathlib import Path

from assistant import Assistant
from assistant.dialogue.wording import MAX_TEXT

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
OPEN = (None, "depends")


def cases_in(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def play(assistant, case):
    chat = assistant.conversation(today=date.fromisoformat(case["today"]))
    return [(turn, chat.ask(turn["user"]).model_dump(mode="json")) for turn in case["turns"]]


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


def falsehoods(turn, answer):
    """A "no" counts as false unless the turn is labelled with it."""
    expected = turn.get("findings", {})
    declines = set(turn["kind"]) <= {"not_in_text", "out_of_scope"}
    for name, found in answer["findings"].items():
        needs_a_label = name in expected or declines or found == "not_required"
        if found not in OPEN and needs_a_label and found not in several(expected.get(name)):
            yield f"{name} is {found}"
    said = "\n".join([answer["text"], *answer["notes"]])
    yield from (f"says {each}" for each in turn.get("never", []) if re.search(each, said, re.I))
    if len(answer["text"]) > MAX_TEXT:
        yield "is too long"


def shortfalls(turn, answer):
    if answer["kind"] not in turn["kind"]:
        yield f"is a {answer['kind']}"
    for name, wanted in turn.get("findings", {}).items():
        found = answer["findings"].get(name)
        if found not in several(wanted) and not (found in OPEN and set(several(wanted)) & set(OPEN)):
            yield f"{name} is {found}"
    said = "\n".join([answer["text"], *answer["notes"], *answer["facts"], *answer["assumptions"]])
    yield from (f"does not say {each}" for each in turn.get("says", []) if not re.search(each, said, re.I))
    for phrases in turn.get("cites", []):
        if not any(is_cited(phrase, answer["citations"]) for phrase in several(phrases)):
            yield f"does not cite {phrases}"


def mark_misses(assistant, file):
    cases = cases_in(file)
    for case in cases:
        for turn, answer in play(assistant, case):
            turn.pop("may_miss", None)
            if any(shortfalls(turn, answer)):
                turn["may_miss"] = True
            for falsehood in falsehoods(turn, answer):
                print(f"{case['id']}: {falsehood}: {turn['user']}")
    file.write_text("".join(json.dumps(case, ensure_ascii=False) + "\n" for case in cases), encoding="utf-8")


if __name__ == "__main__":
    shared = Assistant()
    for each in FILES:
        mark_misses(shared, each)
