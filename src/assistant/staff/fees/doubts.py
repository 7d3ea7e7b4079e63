"""Where a row's words say something about its fee that its columns do not."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from decimal import Decimal

from assistant.rules.display import dollars
from assistant.rules.fees import Due, FeeRow, Kind, Per
from assistant.rules.fees.kinds import kinds_in_words
from assistant.staff.fees.cells import Choice, Unclear, words, written
from assistant.staff.fees.columns import SEPARATELY
from assistant.staff.fees.draft import Line
from assistant.staff.fees.topics import due_on, events_named, kinds_named
from assistant.staff.fees.units import RATE_IN_WORDS, names_a_size, spelled_out, tier_named, unit_of

_MONEY = r"\$ ?(\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})"
_LIMITS = {
    Due.MINIMUM: r"min|minimum|(not?|never) (be )?less than(?= \$)|at least(?= \$)|floor(?! area)"
    r"|whichever is (greater|more|higher)",
    Due.MAXIMUM: r"max|maximum|cap|capped|ceiling|not (to )?exceed|nte|(up to|not? more than)(?= \$)"
    r"|whichever is (less|lower)",
}
_ROUNDING = r"fraction\w*|(part|portion)s? (thereof|of an?)|partial|round\w*|(whole|full|next|nearest) acre"
_OTHER_UNIT = (
    r"each$|hourly|daily|monthly|annual\w*|yearly|(per|each) (?!(permit|application|site|project|res"
    r"|resolution|ord\w*|sec|section|ch|chapter|wis\w*|state|village|board|the|code|dnr|nr|fee|schedule)\b)\w+"
)
_AFTER_SLASH = r"per (hour|hr|lot|visit|trip|unit|day|month|year|yr|lf|ft|foot|cy)"
_OTHER_AREA = r"lots?|parcels?|gross|floor|frontage"
_BY_SIZE = r"small\w*|medium|large\w*|minor|major|(tier|class|level|type|category) ([a-e]|\d|i+|iv)"
_FOR_SOME = (
    r"simpl\w+|complex|short form|option\w*|alternat\w+|instead|in lieu|driveways?|parking|roads?|ponds?"
    r"|schools?|church\w*|government\w*|non ?profits?|new construction|demolition|extraterritorial|etz"
    r"|if|when (needed|required|applicable|requested)|(as|where) (needed|required|applicable)|only|unless"
    r"|except\w*|waived?|exempt\w*|on request|upon request|credit\w*|discount\w*|reduc\w+|rebate|refund"
)
_APART = (
    r"deposits?|escrow|bonds?|surety|guarantee|letter of credit|(?<!non )(?<!not )refundable|actual costs?"
)
_NOT_CURRENT = (
    r"old|former\w*|previous\w*|prior (fee|rate|year)|last year|proposed|draft|pending|repealed|rescinded"
    r"|deleted|superseded|replaced by|obsolete|inactive|discontinued|no longer|do not use|void|expire[sd]"
    r"|sunsets?|(until|through|thru|ends?|starting|starts|begins|beginning|effective) (\w+ ){0,3}20\d\d"
)


@dataclass(frozen=True)
class _Said:
    """One piece of a row's wording, with the row and the rest of its schedule."""

    text: str
    plain: str
    row: FeeRow
    others: Sequence[FeeRow]

    def has(self, pattern: str) -> bool:
        return bool(re.search(rf"\b({pattern})\b", self.plain))

    @property
    def figures(self) -> list[Decimal]:
        return [Decimal(figure) for figure in re.findall(_MONEY, self.plain)]


_Found = tuple[str, list[Choice]] | None


def bears_on_fees(remark: str) -> bool:
    """Whether a note that belongs to no one row may change what a permit costs."""
    plain = spelled_out(remark)
    cues = "|".join([*_LIMITS.values(), _ROUNDING, "waived?", "exempt", "discount", "surcharge", "percent"])
    return bool(
        re.search(rf"{_MONEY}|%|\b({cues})\b", plain) or RATE_IN_WORDS.search(plain)
    ) and not events_named(remark)


def doubts_about(line: Line, row: FeeRow, others: Sequence[FeeRow]) -> Iterator[Unclear]:
    """Each can be settled in the columns, or dismissed by its topic in the "checked" column."""
    dismissed = row.checked.split()
    wordings = [_Said(text, spelled_out(text), row, others) for text in line.all_words]
    # What is never added up is quoted in its own words.
    topics = _TOPICS if row.due.makes_the_fee else {"current": _current, "year": _year}
    for topic, test in topics.items():
        found = next(((said, result) for said in wordings if (result := test(said))), None)
        if found and topic not in dismissed and "yes" not in dismissed:
            said, (suggests, choices) = found
            as_written = Choice(
                "The columns are right as they are", {"checked": " ".join([*dismissed, topic])}
            )
            yield Unclear(f'"{said.text[:120]}" {suggests}.', *choices, as_written)


def _event(said: _Said) -> _Found:
    choices = [
        Choice(f"It is due only for {event}", {"when": due_on(event)}) for event in events_named(said.text)
    ]
    return ("sounds like a fee that is due only on an event", choices) if choices else None


def _apart(said: _Said) -> _Found:
    return ("sounds like a deposit or a cost, not a fee", [SEPARATELY]) if said.has(_APART) else None


def _limit(due: Due) -> Callable[[_Said], _Found]:
    def test(said: _Said) -> _Found:
        row, cue = said.row, rf"\b(?:{_LIMITS[due]})\b"
        whole = [other.amount for other in said.others if (other.permit, other.due) == (row.permit, due)]
        if not re.search(cue, said.plain) or row.due is due or getattr(row, due) is not None:
            return None
        figures = [figure for figure in said.figures if figure != row.amount]
        if any(figure in whole for figure in figures):
            return None
        choices = [] if figures or row.per else [Choice(f"It is the {due} of the whole fee", {"when": due})]
        for figure in figures:
            if row.per:
                choices.append(Choice(f"This row's {due} is {dollars(figure)}", {due: written(figure)}))
            cells = {"description": f"{due.capitalize()} fee", "amount": written(figure), "when": due}
            choices.append(Choice(f"The whole fee's {due} is {dollars(figure)}", {}, cells))
        return f"sounds like a {due}", choices

    return test


def _rate(said: _Said) -> _Found:
    row, rate = said.row, RATE_IN_WORDS.search(said.plain)
    if not rate:
        return None
    meant = replace(row, **asdict(unit_of(rate)))
    # Words that leave out "or fraction" or "impervious" do not contradict a column that has it.
    meant = replace(
        meant, rounds_up=meant.rounds_up or row.rounds_up, allowance=meant.allowance or row.allowance
    )
    if row.per and meant.per.sq_ft == row.per.sq_ft and not re.search("disturb|imperv", rate[0]):
        meant = replace(meant, per=row.per)
    if meant == row:
        return None
    priced = re.search(rf"{_MONEY} ?$", said.plain[: rate.start()])
    if not priced or (amount := Decimal(priced[1])) == row.amount:
        return 'names a unit that the "per" column does not', [_charged_as(meant)]
    if any((other.amount, other.per) == (amount, meant.per) for other in said.others):
        return None
    cells = {"description": f"{row.description}, by area", "amount": written(amount), "per": meant.unit}
    return "names a further rate", [Choice(f"{replace(meant, amount=amount).rate} is charged too", {}, cells)]


def _charged_as(row: FeeRow) -> Choice:
    return Choice(f"It is {row.rate}", {"per": row.unit})


def _terms_of_rate(said: _Said) -> _Found:
    row = said.row
    if not row.per.is_impervious and said.has("impervious") and "disturb" not in said.plain:
        per = Per.ACRE_IMPERVIOUS if row.per.sq_ft > 1 else Per.SQ_FT_IMPERVIOUS
        return "sounds like a rate on impervious area", [_charged_as(replace(row, per=per))]
    if not row.rounds_up and said.has(_ROUNDING):
        return "sounds as if a part counts as a whole", [_charged_as(replace(row, rounds_up=True))]
    if not row.allowance and said.has(r"additional|addl|in excess|first|beyond"):
        allowance = row.start or row.block * row.per.sq_ft
        return "sounds as if the first part is not charged", [_charged_as(replace(row, allowance=allowance))]
    if said.has(rf"{_OTHER_AREA}|per (hour|hr|visit|unit|day|year)"):
        return "sounds like a rate on something other than the ground disturbed", [SEPARATELY]
    return None


def _unit_of_flat_fee(said: _Said) -> _Found:
    rest = RATE_IN_WORDS.sub("", said.plain)
    # A slash is "per" only before a unit: not in "review/inspection".
    pattern = _OTHER_UNIT if re.search(r"(?i)\b(per|each)\b|ly\b|annual", said.text) else _AFTER_SLASH
    if re.search(rf"\b({pattern})\b", rest):
        return "sounds like a rate that cannot be worked out from the area", [SEPARATELY]
    if not said.row.is_tiered and re.search(r"\b(acre|acreage|sqft)\b", rest) and not names_a_size(rest):
        return 'sounds like a rate, but "per" is empty', []
    return None


def _unit(said: _Said) -> _Found:
    return _rate(said) or (_terms_of_rate if said.row.per else _unit_of_flat_fee)(said)


def _size(said: _Said) -> _Found:
    row, plain = said.row, RATE_IN_WORDS.sub("", said.plain)
    if row.is_tiered:
        is_other_area = names_a_size(plain) and re.search(rf"\b(impervious|{_OTHER_AREA})\b", plain)
        return ("sounds like a tier of another area than the ground disturbed", []) if is_other_area else None
    if row.allowance or not (names_a_size(plain) or said.has(_BY_SIZE)):
        return None
    tier = tier_named(said.text)
    label = tier and " ".join(
        filter(None, (tier["from"] and f"from {tier['from']}", tier["to"] and f"up to {tier['to']}"))
    )
    choices = [Choice(f"It is for sites {label}".replace("from over", "over"), tier)] if tier else []
    return 'sounds like a fee for some sizes only, but "from" and "to" are empty', choices


def _project(said: _Said) -> _Found:
    kinds = kinds_named(said.text)
    if said.row.kinds or not kinds:
        return None
    choice = Choice(
        f"It is only for {kinds_in_words(kinds)}", {"project": ", ".join(k for k in Kind if k in kinds)}
    )
    return "sounds like a fee for one kind of project", [choice]


def _condition(said: _Said) -> _Found:
    row = said.row
    if not said.has(_FOR_SOME) or events_named(said.text):
        return None
    # "Only" and the like are explained by a kind or a size that the same words name.
    if (
        kinds_named(said.text)
        or names_a_size(said.plain)
        or (row.kinds and not said.has("if|unless|waived?"))
    ):
        return None
    return "sounds like a fee that not every project pays", [SEPARATELY]


def _amount(said: _Said) -> _Found:
    row = said.row
    if any(said.has(cue) for cue in _LIMITS.values()) and row.minimum is None and row.maximum is None:
        return None  # asked about as a limit
    elsewhere = (other.amount for other in said.others if other.due in _LIMITS or other.per)
    is_new = set(said.figures) - {row.amount, row.minimum, row.maximum, *elsewhere}
    if is_new or "%" in said.plain or said.has("percent"):
        return "names another amount. If that is charged too, it needs a row of its own", []
    return None


def _current(said: _Said) -> _Found:
    is_current = not re.search(rf"\b({_NOT_CURRENT})\b", words(said.text))
    return None if is_current else ("sounds like a fee that is not in force, or that ends", [])


def _year(said: _Said) -> _Found:
    """Only the same description replaces a row, so "2026 fee" and "2027 fee" would both be charged."""
    row = said.row
    name = _without_year(row.description)
    twins = (
        o
        for o in said.others
        if o.charge != row.charge and words(_without_year(o.description)) == words(name)
    )
    if name == row.description or not any(other.permit is row.permit for other in twins):
        return None
    choice = Choice("The later one replaces the earlier", {"description": name or "Permit fee"})
    return "would be charged beside the same fee of another year", [choice]


def _without_year(description: str) -> str:
    return re.sub(r"[ ,-]*\(?\b(FY ?)?20\d\d\b\)?", "", description).strip(" ,:-")


_TOPICS: dict[str, Callable[[_Said], _Found]] = {
    "event": _event,
    "deposit": _apart,
    "minimum": _limit(Due.MINIMUM),
    "maximum": _limit(Due.MAXIMUM),
    "unit": _unit,
    "size": _size,
    "project": _project,
    "condition": _condition,
    "amount": _amount,
    "current": _current,
    "year": _year,
}
