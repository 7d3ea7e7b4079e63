"""Quote a document that staff added, where it answers better than the ordinance does."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from assistant.dialogue.answer import Answer
from assistant.law import Citation

if TYPE_CHECKING:
    from assistant.retrieval import DocumentHit


def with_documents(answer: Answer, message: str, documents: Sequence["DocumentHit"]) -> Answer:
    """`documents` are the document library's hits for this message. No finding ever changes."""
    if not documents or answer.findings or answer.kind != "not_in_text":
        return answer
    hit = documents[0]
    citation = Citation(article=None, label=hit.title, page=hit.passage.page, quote=hit.passage.text)
    text = f"{hit.title}, a document that staff added, says: “{hit.passage.text}”"
    changes = {"kind": "passage", "text": text, "notes": (answer.text, *answer.notes)}
    return answer.model_copy(update={**changes, "citations": (citation, *answer.citations)})
