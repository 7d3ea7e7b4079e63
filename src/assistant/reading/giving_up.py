"""Work that a message gives up: remove its part, or put in doubt each part that may be meant."""

from assistant.case import ChangePart, Kind, Part
from assistant.reading.naming import noun
from assistant.reading.parts import Description
from assistant.reading.revising import Revision, has_figures
from assistant.reading.tagger import Mention
from assistant.rules.ranges import Range

_DROPPED = 0.35


def given_up_by_size(revision: Revision) -> list[Part]:
    """Words for giving something up, beside no size but that of an earlier part."""
    message = revision.tagged.message
    quoted = [old for old in revision.context.case.work if revision.is_quoted(old)]
    return quoted if message.hints_at("giving_up") and len(quoted) == len(message.quantities) else []


def put_in_doubt(revision: Revision, parts: list[Part]) -> None:
    revision.commands += [ChangePart(old.id, {"might_be": (Kind.LEFT_OUT,)}) for old in parts]


def drop_what_is_given_up(revision: Revision, said: Description) -> None:
    """A total that held the dropped work is then only a ceiling, unless other work takes its place."""
    case = revision.context.case
    total = case.entry(Kind.TOTAL)
    is_swap = any(part.is_work or part.kind is Kind.TOTAL for part in (*said.sized, *said.unsized))
    for mention in revision.tagged.mentions:
        if mention.status["dropped"] < _DROPPED or not case.work:
            continue
        gone = _drop(revision, mention)
        if total and not is_swap and (gone is None or gone.in_total):
            revision.change(total, area=Range(high=total.size.high), length=None, width=None)


def _drop(revision: Revision, mention: Mention) -> Part | None:
    message, work = revision.tagged.message, [old for old in revision.earlier if old.is_work]
    clause = message.clause(mention.anchor.start)
    alike = _of_kind(mention.anchor.concept, work) or _of_kind(mention.kind.best, work)
    gone = (
        revision.named(noun(message, mention.anchor), work)
        or revision.named(message.words[clause.start : clause.end], work)
        or (alike[0] if len(alike) == 1 else None)
    )
    is_first = not revision.commands
    if gone:
        revision.remove(gone)
    if is_first and (gone is None or (gone.in_total and not has_figures(gone))):
        put_in_doubt(revision, [*filter(has_figures, _of_kind(Kind.EARTHWORK, work) if gone else alike)])
    return gone


def _of_kind(kind: str, parts: list[Part]) -> list[Part]:
    return [part for part in parts if part.kind == kind]
