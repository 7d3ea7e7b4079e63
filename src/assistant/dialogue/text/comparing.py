"""Set the two articles side by side, whole or on one subject."""

from assistant.dialogue.answer import Answer
from assistant.dialogue.text.naming import ARTICLE_NAMES, counterpart
from assistant.dialogue.text.showing import ask_for_it, bullets
from assistant.law import Clause, Law, load_summaries


def unmatched(clause: Clause) -> str:
    return f"Our copy of Article {3 - clause.article} has no clause that matches {clause.label}."


def compare(clause: Clause, law: Law) -> Answer | None:
    """A clause beside its counterpart; None where we have no summary to compare."""
    summaries = load_summaries(law.figures)
    other = counterpart(clause)
    pair = sorted(filter(None, (clause, other)), key=lambda each: each.article)
    citations = tuple(law.cite(each.id) for each in pair)
    held = [summaries[each.id] for each in pair if each.id in summaries]
    if pair[-1].missing:
        text = f"I cannot compare them: {pair[-1].label} is missing from our copy. {ask_for_it(law)}"
        notes = tuple(f"{ARTICLE_NAMES[1]}: {each.summary}" for each in held)
        return Answer(kind="not_in_text", text=text, notes=notes, citations=citations)
    if len(held) < len(pair):
        return None
    if not other:
        text = f"{unmatched(clause)} {held[0].summary}"
        return Answer(kind="passage", text=text, citations=citations)
    sides = [f"{ARTICLE_NAMES[each.article]}: {summaries[each.id].summary}" for each in pair]
    if held[0].twin == pair[1].id and (differs := held[0].differs):
        return Answer(kind="passage", text=f"They differ. {differs}", notes=tuple(sides), citations=citations)
    if held[0].summary == held[1].summary:
        return Answer(
            kind="passage", text=f"Both articles say the same. {held[0].summary}", citations=citations
        )
    return Answer(kind="passage", text=bullets("Side by side:", sides), citations=citations)
