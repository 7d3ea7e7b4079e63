import re
from pathlib import Path

from assistant.reading import clues, router
from assistant.reading.routes import load_examples
from assistant.reading.vocabulary import group
from assistant.reading.weighing import load_evidence


def test_the_evidence_names_only_real_routes():
    named = {route for evidence in load_evidence() for route in evidence.routes}
    assert named - {route for _, route in load_examples()} == set()


def test_the_evidence_names_only_real_clues():
    worked_out = re.findall(r'"(\w+)":', Path(clues.__file__).read_text())
    real = {*worked_out, *group("subjects"), "familiar", "unfamiliar", "foreign"}
    real |= {f"{route}_facts" for route in clues._ROLES} | {f"{event}_date" for event in group("events")}
    named = {
        clue
        for each in load_evidence()
        for either in (*each.when, *each.unless)
        for clue in either.split("|")
    }
    assert named - real == set()


def test_the_router_is_not_trained_again_for_other_code_or_a_phone_number():
    sources = [each if isinstance(each, bytes) else each.encode() for each in router._sources()]
    code = {
        file.name for file in Path(router.__file__).parents[1].rglob("*.py") if file.read_bytes() in sources
    }
    assert code == {"router.py", "text.py"}
    assert not any(b"643-2421" in source for source in sources)
