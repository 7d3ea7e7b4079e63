from datetime import date
from decimal import Decimal

import pytest

from assistant.law import Amendment, Law, load_figures, load_ordinance, load_village
from assistant.rules import Permit, Project, Range, duties, erosion_permit, forfeiture

NUMBERS = {"1.permitting": "10-9-7", "1.plan": "10-9-70", "2.applicability": "9.24"}


def amendment(figure, value):
    return Amendment(figure, Decimal(value), "2027-3", date(2027, 2, 1))


def test_the_base_law_is_the_text():
    assert (Law().figures, Law().village) == (load_figures(), load_village())
    assert Law().cite("1.permitting.7") == load_ordinance().cite("1.permitting.7")


def test_an_amendment_stands_beside_the_old_words_and_changes_the_result():
    project, law = Project(disturbed=Range.exactly(4_500)), Law(amendments=(amendment("erosion_area", 5000),))
    found = erosion_permit(project, law)
    assert (erosion_permit(project).outcome, found.outcome) == ("required", "not_required")
    assert "4,000 square feet" in found.citations[0].quote
    assert found.citations[0].amendment == (
        "Amended by Ordinance 2027-3: from February 1, 2027, "
        "the area disturbed that needs an erosion control permit is 5,000 sq ft."
    )
    assert law.amendment_notes(["1.applicability.1"]) == [found.citations[0].amendment]
    assert law.amendment_notes(["1.applicability.1.b", "2.applicability.1.a"]) == []


def test_a_coming_amendment_is_mentioned_and_not_applied():
    law = Law(coming=(amendment("forfeiture_max", 900),))
    assert forfeiture(law=law).maximum == 500
    assert "$900" in forfeiture(law=law).citations[0].amendment


def test_duties_give_the_amended_figure():
    law = Law(amendments=(amendment("rain_depth", "0.25"),))
    assert "each rain of 0.25 inches" in duties(Permit.EROSION, "during", law=law)[0].text


def test_a_small_footprint_does_not_vouch_for_a_lowered_threshold():
    project, law = Project(footprint=Range.exactly(900)), Law(amendments=(amendment("erosion_area", 2000),))
    assert (erosion_permit(project).outcome, erosion_permit(project, law).outcome) == (
        "not_required",
        "depends",
    )


def test_annotating_twice_changes_nothing():
    law = Law(amendments=(amendment("permit_days", 90),), section_numbers=NUMBERS)
    cited = law.cite("1.permitting.7")
    assert (cited.label, law.annotated(cited)) == ("Art. 1, Permitting (7) (Sec. 10-9-7)", cited)


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("What does 10-9-7 say?", "1.permitting"),
        ("show me sec. 10.9.7 (5)(f).", "1.permitting.5.f"),
        ("§10–9–70", "1.plan"),
        ("Section 9.24(1)(a)2", "2.applicability.1.a.2"),
        ("9.24", "2.applicability"),
        ("my lot is 9.24 acres", None),
        ("section 10-9-71", None),
        ("section 110-9-7", None),
        ("section 10-9-7-2", None),
    ],
)
def test_a_clause_is_found_by_its_entered_number(text, clause):
    assert Law(section_numbers=NUMBERS).clause_numbered(text) == clause


def test_entered_details_replace_ours():
    law = Law(details={"phone": "608-555-0100", "erosion-form": "At the counter"})
    assert "335 Galena Street, phone 608-555-0100" in law.village.facts["village_hall"].text
    assert (law.form_source(Permit.EROSION), law.form_source(Permit.STORMWATER)) == ("At the counter", None)
