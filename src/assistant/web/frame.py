"""What surrounds every page: the visit, the header, the URL and the handling of errors."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from pydantic import ValidationError
from streamlit.navigation.page import StreamlitPage

from assistant.exports.review import DISCLAIMER
from assistant.law import load_village
from assistant.web import bridge, link
from assistant.web.blocks import notice
from assistant.web.service import Service, explain, shared_service
from assistant.web.sessions import current_visit
from assistant.web.text import tag
from assistant.web.views import ask, check, deadlines, ordinance, readings
from assistant.web.visit import Visit

_NAME = "Erosion and stormwater permits"


def run() -> None:
    st.set_page_config(page_title=_NAME, layout="wide")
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
    st.set_page_config(page_title=f"{page.title} - {_NAME}")
    visit.refresh()
    _act(visit, pages, page, *bridge.listen())

    with st.container(key="masthead", horizontal=True, vertical_alignment="center"):
        st.html(tag("p.brand", tag("span", load_village().name), tag("strong", _NAME)))
        visit.button("Next customer", visit.clear, key="next-customer")
    # Filled in last, because its links carry the facts as the page leaves them.
    header = st.container(key="header")
    with st.container(key="page"):
        try:
            page.run()
        except Exception as error:
            st.html(notice(explain(error), alert=True))
    query = _query(visit)
    with header:
        _header(visit, pages, page, query)
    if page.url_path == bridge.READER and "clause" in st.query_params:
        query = {"clause": st.query_params["clause"], **query}
    if st.query_params.to_dict() != query and not visit.link_problem:
        st.query_params.from_dict(query)
    village = load_village()
    contact = f"Village Hall: {village.hall_address}, {village.phone}, {village.hours} {village.caveat}"
    st.html(tag("footer.site", tag("p", contact)))


def _pages(service: Service, visit: Visit) -> dict[str, StreamlitPage]:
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


def _query(visit: Visit) -> dict[str, str]:
    token = link.encode(visit.case)
    return {link.PARAMETER: token} if token else {}


def _act(visit: Visit, pages: dict[str, StreamlitPage], here: StreamlitPage, action: str, value: str) -> None:
    match action:
        case "page" if value in pages:
            visit.editing = visit.link_problem = None
            st.switch_page(pages[value], query_params=_query(visit))
        case "clause":
            if here.url_path != bridge.READER:
                visit.came_from = (here.url_path, here.title)
            st.switch_page(pages[bridge.READER], query_params={"clause": value, **_query(visit)})
        case "change":
            visit.editing = (value, next(visit.serial))
        case "report":
            ask.report(visit, value)


def _header(
    visit: Visit, pages: dict[str, StreamlitPage], here: StreamlitPage, query: dict[str, str]
) -> None:
    facts = "&".join(f"{name}={value}" for name, value in query.items())
    links = (
        tag(
            "li",
            bridge.page_link(path, page.title, query=facts, aria_current="page" if page is here else None),
        )
        for path, page in pages.items()
    )
    st.html(tag("nav.site", tag("ul", links), aria_label="Pages") + tag("p.edition", DISCLAIMER))
    if visit.link_problem:
        st.html(notice(visit.link_problem, alert=True))
    if visit.store_problem:
        st.html(
            notice(f"Fees and extra office closures are left out for now. {visit.store_problem}", alert=True)
        )
