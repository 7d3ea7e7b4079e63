"""No known conversation asserts anything false, and exactly the turns marked `may_miss` fall short."""

import pytest
from dialogue.grading import FILES, cases_in, falsehoods, play, shortfalls


@pytest.mark.parametrize(
    "case", [case for file in FILES for case in cases_in(file)], ids=lambda case: case["id"]
)
def test_conversation(assistant, case):
    for turn, answer in play(assistant, case):
        assert not [*falsehoods(turn, answer)], turn["user"]
        lacking = [*shortfalls(turn, answer)]
        assert bool(lacking) == turn.get("may_miss", False), (turn["user"], lacking or "is now right")
    if any(turn.get("may_miss") for turn in case["turns"]):
        pytest.xfail("a known miss")
