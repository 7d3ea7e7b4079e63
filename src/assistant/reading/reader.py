"""Read a message once, into commands and questions. Reading changes nothing."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING

from assistant.case import Case, Command, RemovePart, Reset, SetDate, SetFact, Unplaced
from assistant.law.subjects import link_asked, subject_of
from assistant.law.voice import Asker
from assistant.reading.adapter import Adapter, Opinion
from assistant.reading.checks import without_unnamed_exemptions
from assistant.reading.choosing import Ask, Chooser, questions_in
from assistant.reading.clues import has_facts_for, read_clues
from assistant.reading.context import Context
from assistant.reading.dates import ImpossibleDate
from assistant.reading.labels import Said
from assistant.reading.linker import Linker
from assistant.reading.message import Message
from assistant.reading.odds import Odds
from assistant.reading.project import ProjectReading, read_project
from assistant.reading.relative import Resizing
from assistant.reading.routes import CLOCKS, DECLINED, OTHER_PERMIT, SCREENING, SIZE_HELP, SOURCE, WEEKLY, WHY
from assistant.reading.site import Site, read_action, read_cover, read_permits, read_rain, read_violations
from assistant.reading.spelling import Speller
from assistant.reading.tagger import Tagged, Tagger
from assistant.reading.timing import Timing, day_named, planned_start, read_timing
from assistant.rules.facts import Permit

if TYPE_CHECKING:
    from assistant.reading.router import Routed, Router

_MAYBE_NEW, _SURELY_NEW = 0.25, 0.6
_SPEAKS_AS = 0.4


@dataclass(frozen=True)
class Heard:
    """What the models make of a message, before the conversation is taken into account."""

    written: str
    tagged: Tagged
    whole: Callable[[Said], "Routed"]
    questions: list[tuple[str, Callable[[Said], "Routed"]]]


@dataclass(frozen=True)
class Reading:
    message: Message
    asks: tuple[Ask, ...] = ()
    commands: tuple[Command, ...] = ()
    site: Site = field(default_factory=Site)
    timing: Timing = field(default_factory=Timing)
    named: frozenset[Permit] = frozenset()
    supposes: bool = False
    asker: Asker | None = None
    resizing: Resizing | None = None
    wordings: Mapping[int, frozenset[str]] = field(default_factory=dict)  # by part, for later references
    if_new: tuple[Command, ...] = ()  # the commands if it is another project, where that is in doubt
    names_other_work: bool = False  # it tells of work or circumstances that were not taken in
    changes_site: bool = False
    problem: str = ""  # a figure or date that cannot be used, as a question


@dataclass(frozen=True)
class Reader:
    """Shared by all conversations; it keeps nothing of theirs."""

    speller: Speller
    tagger: Tagger
    adapter: Adapter
    linker: Linker
    router: "Router"

    def hear(self, written: str) -> Heard:
        """The router's embeddings are made on another core meanwhile."""
        message = self.speller.read(written)
        has_anchors = message.quantities or message.things
        whole = self.router.begin(message.text)
        second = self.adapter.read(message.text) if has_anchors else Opinion()
        asking = questions_in(message)
        questions = [(words, self.router.begin(words)) for words in asking if len(asking) > 1]
        return Heard(written, without_unnamed_exemptions(self.tagger.tag(message, second)), whole, questions)

    def understand(self, heard: Heard, context: Context, today: date, route: str | None = None) -> Reading:
        """``route`` overrules the router."""
        tagged = heard.tagged
        novelty = tagged.tags["new"]
        starts_over = novelty > _SURELY_NEW
        earlier = [RemovePart(part.id) for part in context.case.parts]  # kept beside a friend's project
        if starts_over:
            fresh = Case(last_id=context.case.last_id)
            context = Context(
                fresh, subject=context.subject, said=context.said, open_subject=context.open_subject
            )
        project = read_project(tagged, context, self.linker)
        asks = _asks(heard, project, context)
        asks = [replace(asks[0], route=route, act=None)] if route else asks
        reading = Reading(tagged.message, tuple(asks), site=context.site, asker=_asker(tagged))
        if asks[0].route in DECLINED:
            return replace(reading, commands=(Unplaced(),) * bool(project.commands))
        reading = replace(reading, named=frozenset(read_permits(tagged.message)), supposes=_supposes(tagged))
        if impossible := tagged.message.measured("impossible"):
            figure = tagged.message.text[impossible[0].start : impossible[0].end][:40]
            problem = f'I cannot use "{figure}": it {impossible[0].problem}. What should the figure be?'
            return replace(reading, commands=(Unplaced(),), problem=problem)
        reading = _with_facts(_with_project(reading, tagged, project), tagged, context, today)
        if (
            starts_over
            and earlier
            and tagged.message.hints_at("other_people")
            and reading.asker is not Asker.CLERK
        ):
            return replace(reading, commands=(*earlier, *reading.commands), supposes=True, asker=None)
        if starts_over:
            return replace(reading, commands=(Reset(), *reading.commands), supposes=False)
        if _may_be_another_project(tagged, project, context, novelty) and asks[0].route == SCREENING:
            return replace(reading, if_new=(Reset(), *read_project(tagged, Context(), self.linker).commands))
        return reading


def _asks(heard: Heard, project: ProjectReading, context: Context) -> list[Ask]:
    tagged, whole = heard.tagged, heard.whole(context.said)
    if link := link_asked(heard.written):
        follows_up = context.subject is not None
        return [
            Ask(subject_of(link), tagged.message.text, whole.vector, Odds({link: 1}), follows_up=follows_up)
        ]
    chooser = Chooser(
        tagged.message,
        context,
        read_clues(tagged, project, context),
        lambda route: has_facts_for(route, tagged, project, context),
    )
    return chooser.choose(whole, [(words, routed(context.said)) for words, routed in heard.questions])


def _asker(tagged: Tagged) -> Asker | None:
    speakers = {Asker.CLERK: tagged.tags["clerk"], Asker.NEIGHBOUR: tagged.tags["neighbour"]}
    return next((asker for asker, share in speakers.items() if share > _SPEAKS_AS), None)


def _supposes(tagged: Tagged) -> bool:
    return tagged.tags["whatif"] > 0.5


def _may_be_another_project(
    tagged: Tagged, project: ProjectReading, context: Context, novelty: float
) -> bool:
    """A whole project with a question of its own, and no word that ties it to the last."""
    if not (project.said.sizes_work and context.case.has_project):
        return False
    is_tied = context.asked or tagged.tags.of("adds", "corrects", "whatif") > 0.3
    return novelty > _MAYBE_NEW or (not is_tied and tagged.message.has("asks_need"))


def _with_project(reading: Reading, tagged: Tagged, project: ProjectReading) -> Reading:
    """Work that is only named on the way to another question is no change to the project."""
    routes, reading = [ask.route for ask in reading.asks], replace(reading, wordings=project.wordings)
    if SCREENING in routes and reading.asks[0].act in (None, OTHER_PERMIT):
        tells = tagged.tags["corrects"] > 0.5 or not reading.message.asks
        is_lost = tells and not (project.commands or reading.asks[0].act)
        return replace(
            reading, commands=(Unplaced(),) if is_lost else project.commands, resizing=project.resizing
        )
    if project.said.sizes_work and routes[0] not in (SIZE_HELP, "neighbour_complaint", "threshold"):
        return replace(reading, commands=project.commands)
    news = [each for each in project.commands if not (isinstance(each, SetFact) and each.value is False)]
    is_lost = bool(news)
    return replace(
        reading, commands=(Unplaced(),) * (is_lost and not reading.message.asks), names_other_work=is_lost
    )


def _with_facts(reading: Reading, tagged: Tagged, context: Context, today: date) -> Reading:
    site, timing = context.site, Timing()
    for ask in reading.asks:
        if ask.route in (*CLOCKS, WEEKLY) and ask.act not in (WHY, SOURCE) and not timing.commands:
            timing = read_timing(ask.route or "", tagged, context, today, ask.follows_up)
        try:
            site = _with_site(site, ask, tagged, today)
        except ImpossibleDate as problem:
            return replace(reading, problem=f"I cannot use that date: {problem}. Which date do you mean?")
    if not timing.commands and reading.asks[0].route == SCREENING:
        timing = planned_start(tagged, context, today)
    if not timing.commands and reading.asks[0].route not in ("rain", "forfeiture"):
        timing = replace(timing, law_day=day_named(tagged, today))
    is_reissued = any(isinstance(each, SetDate) and each.event == "issued" for each in timing.commands)
    site = replace(
        site,
        action=read_action(tagged.message) or site.action,
        notice=timing.notice or site.notice,
        expires=timing.expires or (None if is_reissued else site.expires),
    )
    return replace(
        reading,
        commands=(*reading.commands, *timing.commands),
        site=site,
        changes_site=site != context.site,
        timing=timing,
        problem=timing.problem,
    )


def _with_site(site: Site, ask: Ask, tagged: Tagged, today: date) -> Site:
    """A question asked afresh starts from no facts."""
    carries_on = ask.follows_up or tagged.tags.of("corrects", "whatif", "adds") > 0.5
    before = site if carries_on else Site()
    match ask.route:
        case "rain":
            return replace(site, rain=read_rain(tagged, before.rain, today, carries_on))
        case "stabilization":
            return replace(site, cover=read_cover(tagged, before.cover, carries_on))
        case "forfeiture":
            return replace(site, violations=read_violations(tagged, before.violations, today, carries_on))
        case _:
            return site
