import re
from pathlib import Path

from assistant.reading import clues
from assistant.reading.labels import routes_of_labels
from assistant.reading.marks import EVENTS
from assistant.reading.vocabulary import group
from assistant.reading.weighing import load_evidence


def test_the_evidence_names_only_real_routes():
    named = {route for evidence in load_evidence() for route in evidence.routes}
    assert named - set(routes_of_labels()[0]) == set()


def test_the_evidence_names_only_real_clues():
    worked_out = re.findall(r'"(\w+)":', Path(clues.__file__).read_text())
    real = {*worked_out, *group("subjects"), "unfamiliar"}
    real |= {f"{route}_facts" for route in clues._ROLES} | {f"{event}_date" for event in EVENTS}
    named = {
        clue
        for each in load_evidence()
        for either in (*each.when, *each.unless)
        for clue in either.split("|")
    }
    assert named - real == set()
