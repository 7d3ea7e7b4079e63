"""Read a proposal back. It decides nothing until the person says yes."""

from assistant.case import Case, apply
from assistant.case.words import case_lines
from assistant.dialogue.answer import Answer
from assistant.dialogue.wording import bullets, paragraphs
from assistant.law.subjects import question_for
from assistant.reading.reader import Reading
from assistant.reading.routes import SCREENING

THAT_IS_RIGHT = "Yes, that is right"


def read_back(proposed: Reading, before: Case, default: Answer) -> Answer:
    """Our own question and its buttons stand after it. No word of the model's is shown."""
    route = proposed.asks[0].route or SCREENING
    lines = case_lines(apply(before, proposed.commands)) if proposed.commands else []
    lead = "Is this right?" if route == SCREENING and lines else f"Do you mean “{question_for(route)}”"
    return default.model_copy(
        update={
            "kind": "question",
            "text": paragraphs(bullets(lead, lines), "If not, choose below or put it another way."),
            "findings": dict.fromkeys(default.findings, "depends"),
            "provisional": False,
            "options": (THAT_IS_RIGHT, *default.options),
            "ai_worded": True,
        }
    )
