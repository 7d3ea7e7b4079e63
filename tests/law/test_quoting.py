from assistant.law import load_ordinance
from assistant.law.quoting import CUT, MAX_QUOTE, sentences

ORDINANCE = load_ordinance()


def test_any_sentence_can_be_quoted_verbatim_within_the_limit():
    for section in (s for article in ORDINANCE.articles for s in article.children):
        whole = ORDINANCE.full_text(section.id)
        for clause in section.walk():
            for sentence in sentences(clause):
                quote = ORDINANCE.cite(clause.id, sentence.text).quote
                assert sentence.text in quote, clause.id
                assert len(quote) <= MAX_QUOTE, clause.id
                assert all(part.strip() in whole for part in quote.split(CUT)), clause.id


def test_a_short_clause_is_quoted_whole():
    citation = ORDINANCE.cite("1.enforcement.6", "separate offense")
    assert citation.quote == ORDINANCE.full_text("1.enforcement.6")
    assert (citation.article, citation.label, citation.page) == (1, "Art. 1, Enforcement (6)", 10)


def test_a_long_clause_keeps_its_opening_unless_words_are_found():
    opening = ORDINANCE.cite("2.permitting.3")
    assert opening.quote.startswith("(3) REVIEW")
    assert opening.quote.endswith(CUT)
    assert ORDINANCE.cite("2.permitting.3", "words it lacks") == opening

    ending = ORDINANCE.cite("2.permitting.3", "10 Business Days")
    assert ending.quote.startswith(CUT)
    assert "10 business days" in ending.quote
    assert (opening.page, ending.page) == (17, 18)


def test_a_list_item_gets_its_lead_in_and_that_page():
    citation = ORDINANCE.cite("1.applicability.1.b.4")
    assert citation.quote == (
        "This ordinance does not apply to the following: … "
        "4. Nonpoint discharges from silviculture activities."
    )
    assert citation.page == 3


def test_a_restored_marker_is_shown_in_brackets():
    assert "to: [(a)] Notify the Village" in ORDINANCE.cite("1.permitting.5.a").quote


def test_a_missing_section_is_cited_from_the_contents():
    citation = ORDINANCE.cite("2.permitting.6")
    assert citation.quote.startswith("(6) Permit Duration [")
    assert "missing from our copy" in citation.quote
    assert citation.page == 2
