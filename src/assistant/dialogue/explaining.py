"""Why? Where does it say that?"""

from dataclasses import replace

from assistant.dialogue.state import Reply
from assistant.dialogue.wording import bullets, paragraphs

_SHORT_QUOTE = 70  # words


def explained(last: Reply, wants_the_source: bool) -> Reply:
    answer = last.answer
    source = next(iter(answer.citations), None)
    place = source and f"That comes from {source.label}{f', page {source.page}' if source.page else ''}."
    if last.because:
        result, *steps = last.because
        text = paragraphs(bullets(result, steps), place or "")
    elif source and wants_the_source and len(source.quote.split()) <= _SHORT_QUOTE:
        text = f"{place} It says: “{source.quote}” {source.amendment or ''}".strip()
    else:
        text = paragraphs(place or "That does not come from the ordinance.", answer.text)
    return replace(last, answer=answer.model_copy(update={"text": text, "notes": (), "ai_worded": False}))
