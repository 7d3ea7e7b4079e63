import pytest

from assistant.dialogue.answer import Answer
from assistant.law import Citation, Law, load_ordinance
from assistant.web.clause_text import section_html
from assistant.web.text import paragraphs, plain, tag
from assistant.web.transcript import copied_text, email_reply, label, result_html, support_html

CLAUSES = (load_ordinance().cite("1.enforcement.6"), load_ordinance().cite("1.fees"))


def answer_html(answer):
    return result_html(answer) + support_html(answer, Law())


def test_content_and_attributes_are_escaped_once():
    html = tag("p.hint", "<b>&", tag("i", "x"), title='" onclick="')
    assert html == '<p class="hint" title="&quot; onclick=&quot;">&lt;b&gt;&amp;<i>x</i></p>'


def test_markdown_is_disarmed():
    assert plain("$100 **or** [$500](x)") == r"\$100 \*\*or\*\* \[\$500\]\(x\)"


def test_an_answer_keeps_its_paragraphs_and_lists():
    assert paragraphs("One\n- a\n- b\n\nTwo") == "<p>One</p><ul><li>a</li><li>b</li></ul><p>Two</p>"


def test_model_wording_is_labelled_and_no_quote_is_folded_away():
    answer = Answer(kind="passage", text="Words.", citations=CLAUSES, ai_worded=True)
    html = answer_html(answer)
    assert html.index("AI-worded") < html.index("Words.") < html.index("<blockquote>")
    assert html.count("<blockquote>") == 2 and "<details>" not in html
    assert "AI-worded" in copied_text(answer)


def test_an_added_document_stands_apart_from_the_ordinance():
    added = Citation(article=None, label="<Handbook>", page=3, quote="Use fence.")
    html = answer_html(Answer(kind="passage", text="See this.", citations=(added,)))
    assert "Not the ordinance</span> &lt;Handbook&gt;, page 3" in html
    assert "passage of the ordinance" not in html


def test_every_clause_can_be_highlighted():
    for clause in load_ordinance().walk():
        if clause.depth > 1:
            html = section_html(".".join(clause.id.split(".")[:2]), clause.id, Law())
            assert html.count("clause chosen") == 1 and f'data-reveal="{clause.id}"' in html


@pytest.mark.parametrize(
    ("kind", "findings", "expected"),
    [
        ("determination", {"erosion_permit": "required", "stormwater_permit": "depends"}, "Decided by rule"),
        ("determination", {"erosion_permit": "depends"}, "Not decided"),
        ("question", {"erosion_permit": "depends"}, "One more fact needed"),
        ("determination", {}, "What the ordinance says"),
    ],
)
def test_only_a_finding_is_called_a_decision(kind, findings, expected):
    assert label(Answer(kind=kind, text="Words.", findings=findings, citations=CLAUSES)) == expected


def test_copied_text_keeps_the_caution_the_notes_and_the_amendment():
    amended = CLAUSES[0].model_copy(update={"amendment": "Amended by Ordinance 2027-3."})
    answer = Answer(
        kind="determination", text="No.", notes=("Call 811.",), citations=(amended,), provisional=True
    )
    reply = email_reply(answer, Law(details={"phone": "608-555-0199"}))
    for expected in ("Unconfirmed", "Call 811.", "2027-3", amended.label):
        assert expected in copied_text(answer) and expected in reply and expected in answer_html(answer)
    assert reply.startswith("Hello") and "608-555-0199" in reply
