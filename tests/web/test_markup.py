
from assistant.dialogue.answer import Answer
from assistant.law import Citation, load_ordinance
from assistant.web.clause_text import section_html
from assistant.web.text import paragraphs, plain, tag
from assistant.web.transcript import answer_html, copied_text

CLAUSES = (load_ordinance().cite("1.enforcement.6"), load_ordinance().cite("1.fees"))


def test_content_and_attributes_are_escaped_once():
    html = tag("p.hint", "<b>&", tag("i", "x"), title='" onclick="')
    assert html == '<p class="hint" title="&#34; onclick=&#34;">&lt;b&gt;&amp;<i>x</i></p>'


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
            html = section_html(".".join(clause.id.split(".")[:2]), clause.id)
            assert html.count("clause chosen") == 1 and f'data-reveal="{clause.id}"' in html
