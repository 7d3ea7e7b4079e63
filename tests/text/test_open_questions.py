from datetime import date

import pytest

from assistant.dialogue.answer import Answer
from assistant.dialogue.text import definition, passage, with_documents
from assistant.law import BASE_LAW, Law, VillageRuling, load_summaries
from assistant.retrieval import DocumentHit, Hit, Passage
from assistant.rules import Permit

SILENT = Answer(kind="not_in_text", text="The text does not say.")
BOND_RULE = Answer(
    kind="determination",
    text="The Village may require a bond. The text sets no amount.",
    citations=(BASE_LAW.cite("1.permitting.4"),),
)
BOND = Passage("Bonds are held by the clerk. The bond shall be $2,000 for each acre.", 3, "Security")
PAD = Passage("A tracking pad shall be at least 70 feet long.")


def hit(clause_id, point=None):
    return [Hit("clause", clause_id, 0.8, 0.8, point)]


def found(text, similarity=0.6):
    return [DocumentHit("Design manual", text, similarity)]


@pytest.mark.parametrize(
    ("message", "opening"),
    [
        ("what is ETZ", "The extraterritorial jurisdiction is"),
        ("define imprevious surface", "An impervious surface sheds"),
        ("The reviewer wrote MEP. What is that?", "Maximum extent practicable"),
        ("what is a permit?", "A permit is"),
        ("we're red tagged, can the roofers finish up?", "All construction activity on the site must stop"),
        ("does a contractor count as the responsible party", "A contractor can be"),
        ("is a spoil pile part of the disturbed area?", "Stockpiles and haul routes"),
        ("Is Sunday a business day?", "A Saturday or Sunday is not"),
    ],
)
def test_a_definition_answers_first(message, opening):
    assert definition(message, None, BASE_LAW).text.startswith(opening)


@pytest.mark.parametrize(
    "message",
    [
        "Regrading the yard. Permit?",
        "erosion too?",
        "what is the erosion permit fee",
        "Is 12,000 sq ft of gravel impervious?",
        "Can I appeal a stop work order that idled my plumbers?",
        "when is final stabilization due",
    ],
)
def test_a_definition_leaves_the_rules_their_questions(message):
    assert definition(message, None, BASE_LAW) is None


def test_differing_definitions_are_both_given_unless_one_article_is_meant():
    assert "Article 2 means only the owner" in definition("define responsible party", None, BASE_LAW).text
    one = definition("define responsible party", Permit.STORMWATER, BASE_LAW)
    assert one.text == load_summaries()["2.definitions.responsible-party"].summary


def test_a_ruling_on_the_very_thing_comes_first():
    law = Law(rulings=(VillageRuling("gravel", "impervious", "Village Engineer", date(2027, 1, 1)),))
    assert definition("is gravel impervious?", None, law).text.startswith("New gravel counts as impervious")
    assert definition("is a pool impervious?", None, law).text.startswith("The text does not classify")


def test_a_point_leads_and_the_summary_is_a_note():
    summary = load_summaries()["1.enforcement.5"]
    answer = passage("what if I never pay?", hit("1.enforcement.5", 0), None, BASE_LAW)
    assert (answer.text, answer.notes) == (summary.points[0].say, (summary.summary,))


def test_a_list_is_given_whole_when_one_is_asked_for():
    assert passage("what must I prove?", hit("1.waivers.1"), None, BASE_LAW).text.count("\n- ") == 5


def test_article_1_never_fills_a_gap_in_article_2():
    answer = passage("can they bill me?", hit("1.enforcement.5"), Permit.STORMWATER, BASE_LAW)
    assert answer.kind == "not_in_text" and "Art. 2, Enforcement is missing" in answer.text


def test_every_statement_is_short_and_takes_no_side():
    for entry in load_summaries().values():
        for said in (entry.summary, *(point.say for point in entry.points)):
            assert len(said.split()) < 70 and not said.startswith(("Yes", "No,", "No."))


def test_a_document_gives_the_amount_that_a_rule_lacks():
    answer = with_documents(BOND_RULE, "How much is the bond?", found(BOND))
    assert answer.text.startswith("Design manual says: “The bond shall be $2,000 for each acre.”")
    assert (answer.citations[0].label, answer.citations[0].page) == ("Design manual, Security", 3)
    assert BOND_RULE.text in answer.notes[0] and answer.citations[1:] == BOND_RULE.citations


def test_a_document_fills_a_gap():
    assert "70 feet" in with_documents(SILENT, "How long must the tracking pad be?", found(PAD)).text


@pytest.mark.parametrize(
    ("answer", "message", "text"),
    [
        (BOND_RULE, "Do I need a bond?", BOND),
        (SILENT, "How wide is a tracking pad?", PAD),
        (SILENT, "Which stone and fabric go in a tracking pad?", PAD),
        (BOND_RULE.model_copy(update={"findings": {"fee_amount": 50}}), "How much is the bond?", BOND),
    ],
)
def test_a_passage_that_is_merely_near_or_meets_a_finding_changes_nothing(answer, message, text):
    assert with_documents(answer, message, found(text, 0.55)) == answer
