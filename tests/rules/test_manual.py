import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run_as_shown():
    manual = Path(__file__).parents[2] / "docs" / "rules.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
