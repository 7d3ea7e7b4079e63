"""How many violations there were, and for how many days."""

from dataclasses import dataclass, replace
from datetime import date

from assistant.reading.message import Message


@dataclass(frozen=True)
class Violations:
    count: int | None = None
    days: int | None = None
    each: tuple[int, ...] = ()  # where the violations lasted different times
    unclear: bool = False


def _days_between(message: Message, today: date) -> int | None:
    """Both ends count. Raises ImpossibleDate."""
    if not message.dates:
        return None
    first = message.dates[0].resolve(today, "past")
    if len(message.dates) > 1:
        last = message.dates[-1].resolve(today, "past", first)
        if last < first:
            last = message.dates[-1].resolve(first, "future")
    else:
        last = message.dates[0].last_day(first) or (today if message.has("until_today") else first)
        if last == first:
            return None
    return (last - first).days + 1


def read_violations(message: Message, before: Violations, today: date) -> Violations:
    """Any figure that cannot be placed makes the count unclear, to be asked about."""
    numbers = [
        q
        for q in message.standing(message.measured("number"))
        if q.value.low < 1000
        and not message.precedes("article", q.start)
        and not message.follows("tally", q.end)
    ]
    counts = [q for q in numbers if message.follows("violations", q.end, skip=3)]
    loose = [int(q.value.low) for q in numbers if q not in counts and q.value.low != 1]
    count = max(int(q.value.low) for q in counts) if counts else 1 if message.has("single") else before.count
    if (
        len(counts) == 1
        and count
        and before != Violations()
        and (message.follows("more", counts[0].end) or message.precedes("a_further", counts[0].start))
    ):
        count += before.count or 1
    periods = [
        q
        for q in message.standing(message.measured("days"))
        if not message.precedes("per", q.start) and not message.follows("not_a_duration", q.end)
    ]
    lengths = [int(q.value.low) for q in periods]
    if not all(q.value.is_exact and q.value.low.denominator == 1 for q in periods):
        return Violations(count, unclear=True)
    if message.has("one_more") and before.days and len(lengths) < 2 and not loose:
        each_before = (before.days,) * (before.count or 1)
        if set(lengths) <= {before.days}:
            return Violations(len(each_before) + 1, before.days)
        return Violations(len(each_before) + 1, each=(*each_before, *lengths))
    if (
        lengths
        and len(each := [*lengths, *loose]) > 1
        and ((counts and count == len(each)) or message.has("another_one"))
    ):
        return Violations(len(each), each=tuple(each))
    fewer = [q for q in numbers if message.follows("of_those", q.end) and message.has("dismissed")]
    if len(fewer) == 1 and not lengths and fewer[0].value.low < (before.count or 0) and not before.each:
        return replace(before, count=(before.count or 0) - int(fewer[0].value.low))
    is_narrowed = message.has("dismissed") or any(
        message.precedes("only", q.start, skip=2)
        for q in numbers
        if counts and q not in counts and q.value.low < (count or 0)
    )
    if is_narrowed and not (len(counts) == 1 and len(numbers) == 1):
        return Violations(None, lengths[0] if len(lengths) == 1 else before.days, unclear=True)
    corrects_days = before != Violations() or len(periods) < len(message.measured("days"))
    if len(loose) == 1 and not lengths and not message.dates and corrects_days:
        lengths, loose = loose, []
    if len(set(lengths)) > 1 or (loose and lengths and set(loose) - {count, *lengths}):
        return Violations(count, unclear=True)
    is_longer = message.has("addition") or any(
        " more " in message.text[q.start : q.end] or message.follows("longer", q.end) for q in periods
    )
    if lengths and is_longer and before.days and not counts:
        return Violations(count, before.days + lengths[0])

    spoken = (days for cue, days in (("fortnight", 14), ("a_week", 7), ("same_day", 1)) if message.has(cue))
    days = lengths[0] if lengths else _days_between(message, today) or next(spoken, None)
    if days is None and (message.measured("months") or message.has("a_month")):
        return Violations(count, unclear=True)
    return replace(before, count=count) if days is None else Violations(count, days)
