"""What the library indexes: each summarised clause and each known silence, in several wordings."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.law import load_ordinance, load_silences, load_summaries

Kind = Literal["clause", "silence"]


@dataclass(frozen=True)
class Topic:
    """`wordings` are embedded one by one. The first is the plain statement of the topic."""

    kind: Kind
    id: str
    wordings: tuple[str, ...]
    points: dict[str, int] = field(default_factory=dict)  # the summary's point that a wording belongs to


def load_topics() -> list[Topic]:
    """Twins that share a summary make one topic, under the id of the earlier."""
    summaries = load_summaries()
    topics: dict[str, Topic] = {}
    for clause_id, entry in summaries.items():
        twin = topics.get(entry.twin or "")
        if twin and summaries[twin.id].summary == entry.summary:
            first_id, earlier = twin.id, twin.wordings
        else:
            first_id, earlier = clause_id, ()
        points = {
            wording: number
            for number, point in enumerate(summaries[first_id].points)
            for wording in (point.say, *point.questions)
        }
        wordings = dict.fromkeys(
            [*earlier, entry.summary, _headed_text(clause_id), *entry.questions, *points]
        )
        topics[first_id] = Topic("clause", first_id, tuple(wordings), points)
    silences = [
        Topic("silence", name, (f"{silence.title}. {silence.text}", *silence.questions))
        for name, silence in load_silences().items()
    ]
    return [*topics.values(), *silences]


def _headed_text(clause_id: str) -> str:
    ordinance = load_ordinance()
    parts = [ordinance.full_text(clause_id)]
    parent = ordinance.parent(clause_id)
    while parent:
        parts.insert(0, parent.heading)
        parent = ordinance.parent(parent.id)
    return ". ".join(filter(None, parts))
