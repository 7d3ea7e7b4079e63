"""Fields as HTML. `place` tells apart two controls for the same field on one page."""

from collections.abc import Mapping

from markupsafe import Markup

from assistant.reading.fields import LONGEST_ENTRY
from assistant.web.forms.values import shown
from assistant.web.text import Content, tag
from assistant.web.visit import Visit


def complaint(problem: str | None, **attributes: str) -> Markup:
    if not problem:
        return Markup()
    return tag("p.problem", tag("strong", "Check this: "), problem, role="alert", **attributes)


def problem_with(visit: Visit, field: str) -> str:
    typed = visit.screen.typed.get(field)
    return typed.problem if typed else ""


def box(visit: Visit, field: str, label: str, place: str, **attributes: str | None) -> Markup:
    """A labelled input alone, for a row of them that shares one message."""
    settings = {"type": "text", "maxlength": str(LONGEST_ENTRY + 1), "autocomplete": "off", **attributes}
    control = tag(
        "input",
        id=f"{place}-{field}",
        value=shown(visit, field),
        data_field=field,
        aria_invalid="true" if problem_with(visit, field) else None,
        **settings,
    )
    return tag("div.box", tag("label", label, **{"for": f"{place}-{field}"}), control)


def text_field(
    visit: Visit,
    field: str,
    label: str,
    place: str,
    understood: Content = None,
    problem: str | None = None,
    **attributes: str | None,
) -> Markup:
    """With what was understood, or why nothing was, beneath it."""
    note = f"{place}-{field}-note"
    beneath = complaint(problem_with(visit, field) or problem) or tag("p.hint", understood)
    control = box(visit, field, label, place, aria_describedby=note, **attributes)
    return tag("div.field", control, tag("div.beneath", beneath, id=note), id=f"{place}-{field}-field")


def tick(field: str, label: Content, is_on: bool, place: str) -> Markup:
    control = tag(
        "input", type="checkbox", id=f"{place}-{field}", data_field=field, checked="" if is_on else None
    )
    return tag("label.choice", control, tag("span", label), id=f"{place}-{field}-label")


def radios(
    visit: Visit, field: str, question: Content, labels: Mapping[str, str], place: str, hint: str = ""
) -> Markup:
    chosen, name = shown(visit, field), f"{place}-{field}"
    choices = [
        tag(
            "label.choice",
            tag(
                "input", type="radio", name=name, value=key, data_field=field, **_if("checked", key == chosen)
            ),
            tag("span", label),
        )
        for key, label in labels.items()
    ]
    return tag(
        "fieldset",
        tag("legend", question),
        hint and tag("p.hint", hint),
        tag("div.choices", choices),
        id=name,
    )


def menu(visit: Visit, field: str, label: str, labels: Mapping[str, str], place: str) -> Markup:
    chosen, name = shown(visit, field), f"{place}-{field}"
    options = [
        tag("option", text, value=key, **_if("selected", key == chosen)) for key, text in labels.items()
    ]
    return tag(
        "div.box", tag("label", label, **{"for": name}), tag("select", options, id=name, data_field=field)
    )


def _if(attribute: str, is_set: bool) -> dict[str, str]:
    return {attribute: ""} if is_set else {}
