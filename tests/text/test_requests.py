from datetime import date
from decimal import Decimal

import pytest

from assistant.dialogue.text import text_request
from assistant.dialogue.text.lists import load_lists
from assistant.law import BASE_LAW, Amendment, Law, load_ordinance

CLAUSES = [clause for clause in load_ordinance().walk() if clause.depth]
AMENDED = Law(
    amendments=(Amendment("permit_days", Decimal(240), "2027-3", date(2027, 1, 1)),),
    section_numbers={"1.permitting": "10-9-7"},
)


def talk(*messages, law=BASE_LAW):
    in_hand = []
    for message in messages:
        answer = text_request(message, in_hand, law)
        in_hand = cited(answer)
    return answer


def cited(answer):
    return [citation.clause_id for citation in answer.citations]


@pytest.mark.parametrize("law", [BASE_LAW, AMENDED])
def test_every_label_of_ours_opens_its_clause(law):
    opened = {clause.id: text_request(law.label(clause.id), [], law) for clause in CLAUSES}
    assert [key for key, answer in opened.items() if not answer or cited(answer) != [key]] == []


@pytest.mark.parametrize("manner", ["", "Quote ", "Explain ", "Outline "])
def test_every_answer_fits_and_every_button_works(manner):
    for clause in CLAUSES:
        answer = talk(manner + clause.label)
        assert len(answer.text) <= 2000
        assert (answer.kind == "not_in_text") == clause.missing
        for option in answer.options:
            assert text_request(option, cited(answer), BASE_LAW), (clause.id, option)


@pytest.mark.parametrize(
    ("messages", "clauses"),
    [
        ("art1 permitting 5g", "1.permitting.5.g"),
        ("ART. I, ENFORCEMENT §6", "1.enforcement.6"),
        ("Article II Applicability (1)(b)5", "2.applicability.1.b.5"),
        ("paragraph (d) of Permitting (4) in the stormwater article", "2.permitting.4.d"),
        ("subsection three of the enforcement section", "1.enforcement.3"),
        ("permitting 5(a) and (b)", "1.permitting.5.a 1.permitting.5.b"),
        ("1.waivers.1.c", "1.waivers.1.c"),
        ("Art 1, Permit Duration", "1.permitting.7"),
        ("My notice cites Art. 1, Enforcement (1)(b). What does that mean?", "1.enforcement.1.b"),
        ("Art. 1, Permitting (5)(h) | next", "1.permitting.6"),
        ("Art. 1, Permitting (5)(c) | go on | previous | (g)", "1.permitting.5.g"),
        ("Art. 1, Permitting (2) | next section", "1.plan"),
        ("Art. 1, Permitting (5)(c) | and for stormwater?", "2.permitting.4.e"),
        ("Art. 1, Enforcement | number 4", "1.enforcement.4"),
        ("list the stormwater exemptions | quote the fifth", "2.applicability.1.b.5"),
        ("list the erosion deadlines | which are the applicant's? | the first one", "1.permitting.5.a"),
        ("quote the forfeiture clause", "1.enforcement.6"),
        ("quote the definition of runoff in article 2", "2.definitions.runoff"),
        ("which section covers injunctions?", "1.enforcement.7"),
        ('where does "good faith" appear?', "1.permitting.4 1.enforcement.1.b"),
        ("search for 4000", "1.applicability.1.a"),
        ("is site defined the same in both articles?", "1.definitions.site 2.definitions.site"),
    ],
)
def test_a_request_reaches_its_clauses(messages, clauses):
    assert cited(talk(*messages.split(" | "))) == clauses.split()


@pytest.mark.parametrize(
    ("messages", "kind", "words"),
    [
        ("Art. 1, Appeals (9)", "not_in_text", "no (9) in Art. 1, Appeals, which runs from (1) to (2)"),
        ("Art. 2, Permitting (4)(g)", "not_in_text", "Our copy has no (g)"),
        ("Art. 1, Permitting (7) | same in article 2", "not_in_text", "(6), Permit duration, is missing"),
        ("page 40", "not_in_text", "ends on page 18"),
        ("p. 9 | next", "passage", "Page 10 is in Article 1"),
        ("outline the stormwater article", "passage", "missing from our copy: Permit conditions"),
        ("Art. 2, Applicability (1) | explain that", "passage", "(b) The stormwater rules exempt"),
        ("Art. 1, Permitting (5)(a) | is it the same in Article 2?", "passage", "They differ."),
        ("compare the two articles", "passage", "Article 1 controls erosion during construction"),
        ("does the word drain appear in Article 2", "passage", "of Article 2"),
        ("does the word fence appear?", "not_in_text", "does not appear"),
        ("list the conditions for a stormwater waiver", "not_in_text", "missing from our copy"),
        ("What is the Village Engineer's role?", "passage", "in-fill area"),
    ],
)
def test_a_request_is_answered(messages, kind, words):
    answer = talk(*messages.split(" | "))
    assert (answer.kind, words in answer.text) == (kind, True), answer.text


@pytest.mark.parametrize(
    "message",
    [
        "Under Art. 1 Permitting (5)(g), do I need to inspect after 0.3 inches?",
        "Is my shed exempt under Applicability (1)(b)1?",
        "I got a quote for a 5000 sq ft driveway",
        "We are grading 6,000 sq ft. List the exemptions.",
        "the plan is 2 acres",
        "what are the article 1 fees",
        "what are my deadlines",
        "where does it say that",
        "plan b",
        "next",
        "and for stormwater?",
        "the second one",
        "",
        "?? ((( \ud83d",
    ],
)
def test_other_messages_are_left_to_the_dialogue(message):
    assert text_request(message, ["1.permitting.7", "1.fees"], BASE_LAW, is_browsing=False) is None


def test_a_section_number_counts_only_once_staff_have_entered_it():
    assert cited(talk("what does sec. 10-9-7(5)(f) say?", law=AMENDED)) == ["1.permitting.5.f"]
    assert text_request("what does sec. 10-9-7(5)(f) say?", [], BASE_LAW) is None


def test_an_amendment_stands_beside_the_quotation_and_replaces_the_figure_in_our_words():
    quoted = talk("Quote Art. 1, Permitting (7)", law=AMENDED).text
    assert "a period of 180 days" in quoted and "Amended by Ordinance 2027-3" in quoted
    assert "Permit term: 240 days" in talk("list the erosion deadlines", law=AMENDED).text


def test_a_list_holds_every_item_of_its_clause():
    for listing in load_lists().values():
        for part in (part for part in listing.parts if part.of and part.items):
            leaves = [each.id for each in load_ordinance().clause(part.of).walk() if not each.children]
            assert set(leaves) <= {item.clause for item in part.items}
