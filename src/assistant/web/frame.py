"""What surrounds every page: the visit, the header, the browser's events and the handling of errors."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from markupsafe import Markup
from pydantic import ValidationError

from assistant.case import link, words
from assistant.law import load_village
from assistant.web import actions, bridge, sign_in
from assistant.web.blocks import notice
from assistant.web.bridge import action_button, region
from assistant.web.forms.values import forget_overtaken
from assistant.web.screen import Batch
from assistant.web.service import Service, explain, shared_service
from assistant.web.sessions import current_visit
from assistant.web.text import join, tag
from assistant.web.views import ask, check, deadlines, ordinance, readings
from assistant.web.visit import Visit

_NAME = "Erosion and stormwater permits"
Pages = dict[str, st.Page]


def run() -> None:
    try:
        service = shared_service()
    except ValidationError as error:
        faults = (f"ASSISTANT_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        st.html(notice(f"A setting is wrong. {'; '.join(faults)}", alert=True))
        return
    try:
        _serve(service, current_visit(service.assistant))
    except Exception as error:
        st.html(notice(explain(error), alert=True))
    service.warm()  # last, so that the first page does not compete with it


def _serve(service: Service, visit: Visit) -> None:
    pages = _pages(service, visit)
    page = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(page_title=f"{page.title} - {_NAME}", layout="wide")
    sent = bridge.listen()
    state = st.empty()
    visit.records, visit.regions = service.assistant.records(), {}
    failure = _guarded(partial(_take_in, visit, sent, pages, page))
    visit.chat.set_clerk(bool(sign_in.seconds_left()))

    st.html(region("masthead"))
    st.html(region("header") + _alerts(visit, failure))
    with st.container(key="page"):
        if failure := _guarded(page.run):
            st.html(notice(failure, alert=True))
    village = visit.law.village
    contact = f"Village Hall: {village.hall_address}, {village.phone}, {village.hours}"
    st.html(tag("footer.site", tag("p", " ".join(filter(None, [contact, village.email, village.caveat])))))

    actions.name_the_calendar(visit)
    visit.regions |= {"masthead": _masthead(visit), "header": _header(visit, pages, page)}
    with state:
        bridge.tell(visit.state() | {"signedInFor": sign_in.seconds_left()})


def _guarded(step: Callable[[], object]) -> str | None:
    try:
        step()
    except Exception as error:
        return explain(error)
    return None


def _pages(service: Service, visit: Visit) -> Pages:
    views: dict[str, tuple[str, Callable[[], None]]] = {
        "": ("Ask", partial(ask.render, service, visit)),
        "check": ("Check my project", partial(check.render, visit)),
        "deadlines": ("Deadlines and duties", partial(deadlines.render, visit)),
        bridge.READER: ("Read the ordinance", partial(ordinance.render, visit)),
        "interpretations": ("Interpretations and gaps", readings.render),
    }
    if service.assistant.settings.staff_password:
        views["staff"] = ("Staff", partial(_staff, service))
    return {
        path: st.Page(view, title=title, url_path=path or "ask", default=not path)
        for path, (title, view) in views.items()
    }


def _staff(service: Service) -> None:
    from assistant.web import staff

    staff.render(service.assistant)


def _take_in(visit: Visit, sent: object, pages: Pages, here: st.Page) -> None:
    """Act once on each event, in order."""
    actions.name_the_calendar(visit, is_from_link=True)
    if sent is None:
        return
    batch = Batch.model_validate(sent)
    if batch.visit != visit.id:
        visit.resume(batch.visit, batch.screen)
    customer = visit.customer
    for event in batch.events:
        if event.number > visit.handled:
            visit.handled = event.number
            actions.act(visit, event)
            _move(visit, event.action, event.value, pages, here)
    forget_overtaken(visit)
    if visit.customer != customer and st.query_params:
        st.query_params.clear()


def _move(visit: Visit, action: str, value: str, pages: Pages, here: st.Page) -> None:
    match action:
        case "page" if value in pages:
            visit.screen.editing, visit.link_problem = "", None
            visit.focus(f"[data-here={value or 'ask'}]")
            visit.go_to(f"./{value}")
        case "clause":
            if here.url_path != bridge.READER:
                visit.came_from = (here.url_path, here.title)
            visit.go_to(bridge.clause_href(value))
        case "sign-out":
            sign_in.end()
            visit.focus("[data-here]")


def _masthead(visit: Visit) -> Markup:
    bar = tag(
        "div.masthead",
        action_button("Skip to the page", "skip", look="plain.skip"),
        tag("p.brand", tag("span", load_village().name), tag("strong", _NAME)),
        action_button("Next customer", "customer", "ask", "plain", id="next-customer"),
    )
    if not visit.screen.clearing:
        return bar
    question = "Clear this project and chat for the next customer? It cannot be undone."
    return bar + tag(
        "div.clearing",
        tag("p", tag("strong", question), id="clearing-question"),
        action_button("Yes, clear everything", "customer", "clear", "primary"),
        action_button("No, keep my work", "customer", "keep", "plain", id="keep-work"),
        role="alertdialog",
        aria_labelledby="clearing-question",
    )


def _header(visit: Visit, pages: Pages, here: st.Page) -> Markup:
    """The links carry the project, for one that is opened in a new tab."""
    token = link.encode(visit.case)
    query = token and f"{link.PARAMETER}={token}"
    current = {"aria_current": "page", "data_here": here.url_path or "ask"}
    links = (
        tag("li", bridge.page_link(path, page.title, query=query, **(current if page is here else {})))
        for path, page in pages.items()
    )
    staff = tag("p.signed-in", tag("strong", "Signed in as staff"), action_button("Sign out", "sign-out"))
    return join(
        tag("nav.site", tag("ul", links), aria_label="Pages"),
        staff if sign_in.seconds_left() else None,
        tag("p.edition", words.DISCLAIMER),
    )


def _alerts(visit: Visit, failure: str | None) -> Markup:
    unavailable = words.RECORDS_UNAVAILABLE if visit.records.unavailable else None
    return join(notice(text, alert=True) for text in (visit.link_problem, unavailable, failure) if text)
