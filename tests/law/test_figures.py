import re
from decimal import Decimal

import pytest

from assistant.law import (
    Figure,
    KnowledgeError,
    data_path,
    load_figures,
    load_interpretations,
    load_ordinance,
    read_knowledge,
)

FIGURES = dict(load_figures())
UNIT_WORDS = {
    "sq ft": "{} square feet",
    "acres": "{} acres?",
    "percent": "{}(%| percent)",
    "dollars": r"\${}",
}


def states(figure, text):
    value = "(1|one)" if figure.value == 1 else re.escape(f"{figure.value:,}")
    pattern = UNIT_WORDS.get(figure.unit, f"{{}} {figure.unit}").format(value)
    return bool(re.search(rf"(?<![\d,.]){pattern}(?!,?\d)", text))


@pytest.mark.parametrize("name", [name for name, figure in FIGURES.items() if figure.clause])
def test_a_figure_s_words_are_in_its_clause_and_state_its_value(name):
    figure = FIGURES[name]
    assert figure.words in load_ordinance().full_text(figure.clause)
    assert states(figure, figure.words)
    assert not states(figure.model_copy(update={"value": figure.value * 10}), figure.words)
    assert figure.clause.startswith("2.") or not name.startswith("stormwater")
    assert figure.clause.startswith("1.") or not name.startswith("erosion")


@pytest.mark.parametrize("name", [name for name, figure in FIGURES.items() if not figure.clause])
def test_a_figure_of_our_own_is_stated_in_its_interpretation(name):
    figure = FIGURES[name]
    assert f"{{{name}}}" in load_interpretations()[figure.interpretation].text


def test_one_cover_figure_serves_both_articles():
    definition = load_ordinance().full_text("2.definitions.final-stabilization")
    assert states(FIGURES["cover_percent"], definition)


def test_every_interpretation_that_a_rule_names_exists():
    sources = data_path("knowledge").parent.glob("src/assistant/rules/*.py")
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    named = set(re.findall(r"[Ii]nterpretation: ([a-z-]+)", text))
    assert named
    assert named <= set(load_interpretations())


@pytest.mark.parametrize(
    ("value", "unit", "words", "amount"),
    [
        ("4000", "sq ft", "4,000 sq ft", 4000),
        ("1", "acres", "1 acre", 43_560),
        ("5", "acres", "5 acres", 217_800),
        ("0.5", "inches", "0.5 inches", 0.5),
        ("1", "inches", "1 inch", 1),
        ("70", "percent", "70%", 70),
        ("1500", "dollars", "$1,500", 1500),
    ],
)
def test_words_and_exact_amount(value, unit, words, amount):
    figure = Figure(value=Decimal(value), unit=unit, interpretation="farming")
    assert (str(figure), figure.amount) == (words, amount)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{value: 5, unit: acres}", "needs its clause and words"),
        ("{value: 5, unit: acres, clause: 1.nowhere, words: five}", "no clause '1.nowhere'"),
        ("{value: 5, unit: furlongs, interpretation: farming}", "unit"),
        ("{value: 0, unit: days, interpretation: farming}", "greater than 0"),
    ],
)
def test_a_faulty_figure_is_refused_by_file_and_entry(write_knowledge, entry, cause):
    write_knowledge("figures.yaml", f"erosion_area: {entry}")
    with pytest.raises(KnowledgeError, match=f"figures.yaml: erosion_area.*{cause}"):
        read_knowledge("figures.yaml", dict[str, Figure])
