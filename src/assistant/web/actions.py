"""What each of the visitor's entries and taps does."""

from secrets import token_urlsafe
from zlib import crc32

from assistant.case import AddPart, ChangePart, Kind, Part, RemovePart, SetDetail, link
from assistant.case.review import all_dug
from assistant.law import SQ_FT_PER_ACRE
from assistant.rules import PermitDates
from assistant.web import downloads
from assistant.web.forms import entries
from assistant.web.forms.facts import PHASE
from assistant.web.forms.parts import doubt_keys
from assistant.web.forms.values import forget_overtaken
from assistant.web.screen import Event
from assistant.web.visit import Visit

_LEAVE_THE_PAGE_AS_IT_IS = ("resume", "look", "saved")


def act(visit: Visit, event: Event) -> None:
    if event.action not in _LEAVE_THE_PAGE_AS_IT_IS:
        visit.no_file, visit.screen.clearing = "", False
    if event.action in ("add", "page", "change"):
        visit.screen.removed.clear()
    match event.action, event.value:
        case "set", field:
            entries.enter(visit, field, event.text)
        case "add" | "remove" | "undo" | "count" | "acres" | "settle", value:
            _edit_the_list(visit, event.action, value)
        case "change" | "done" | "forget", row:
            _edit_the_panel(visit, event.action, row)
        case "reply" | "report" | "earlier", value:
            _chat(visit, event.action, value)
        case "customer", choice:
            _next_customer(visit, choice)
        case "download", name:
            name_the_calendar(visit)
            downloads.make(visit, name)
        case "saved", key:
            visit.file_saved(key)
    forget_overtaken(visit)


def name_the_calendar(visit: Visit, is_from_link: bool = False) -> None:
    """With its first date a project gets the key to its calendar events. An old link always gets the same."""
    case = visit.case
    if case.dates != PermitDates() and not case.calendar_key:
        key = f"{crc32(link.encode(case).encode()):08x}" if is_from_link else token_urlsafe(6)
        visit.chat.conversation.send(SetDetail("calendar_key", key))
    elif case.calendar_key and case.dates == PermitDates() and not (case.has_project or case.name):
        visit.chat.conversation.send(SetDetail("calendar_key", ""))


def _edit_the_list(visit: Visit, action: str, value: str) -> None:
    if action == "add":
        _add(visit, value)
    elif action == "settle":
        doubt = visit.review().doubt
        if doubt and (label := doubt_keys(doubt).get(value)):
            visit.send(*doubt.readings[label])
            visit.focus(".notice[role=group] button, [data-field=confirm]")
    elif action == "undo":
        before = link.decode(visit.screen.removed.pop(int(value), ""))
        if part := before.part(int(value)):
            visit.send(*entries.put_back(before, part))
            visit.focus(_row(part))
    elif part := visit.case.part(int(value)):
        _edit_a_part(visit, action, part)


def _add(visit: Visit, value: str) -> None:
    is_phase = value == PHASE
    total = visit.case.entry(Kind.TOTAL)
    part = (
        Part(Kind.EARTHWORK, "later phase", in_total=False if total else None)
        if is_phase
        else Part(Kind(value))
    )
    visit.send(AddPart(part))
    added = visit.case.last_id
    visit.screen.editing = f"part-{added}"
    visit.focus(f"[data-field=part-{added}-length]")


def _edit_a_part(visit: Visit, action: str, part: Part) -> None:
    if action == "remove":
        visit.screen.removed[part.id] = link.encode(visit.case)
        visit.screen.editing = ""
        visit.send(RemovePart(part.id))
        visit.focus(f"#undo-{part.id}")
        return
    if action == "count":
        visit.send(all_dug(part))
    elif part.area and not part.unit:
        visit.send(ChangePart(part.id, {"area": part.area.times(SQ_FT_PER_ACRE), "unit": "acre"}))
    visit.focus(_row(visit.case.part(part.id) or part))


def _row(part: Part) -> str:
    return f"#change-part-{part.id}, [data-field=part-{part.id}-length], [data-field=fact-{part.about.fact}]"


def _edit_the_panel(visit: Visit, action: str, row: str) -> None:
    if action == "forget":
        entries.enter(visit, row, "")
    if action == "change":
        visit.screen.editing = row
        visit.focus(
            "#editor :is(input:checked[type=radio], input[type=text]), #editor:not(:has(:checked)) input"
        )
    elif unread := [
        name for name, each in visit.screen.typed.items() if each.problem and f"{name}-".startswith(f"{row}-")
    ]:
        visit.focus(f"#editor [data-field={unread[0]}]")
    else:
        visit.screen.editing = ""
        visit.focus(f"#change-{row}" if action == "done" else "#add-a-fact")


def _chat(visit: Visit, action: str, value: str) -> None:
    chat, (number, _, message) = visit.chat, value.partition(" ")
    if action == "earlier":
        visit.shows_all_turns = True
        visit.focus(".turn")
    elif action == "reply" and int(number) == chat.latest_number and not chat.waiting:
        chat.say(message)  # a tap on an earlier turn's reply must not answer a question that is still unseen
    elif action == "report":
        for turn in (turn for turn in chat.turns if turn.said.number == int(number) and not turn.feedback):
            asked = next(s.message for s in reversed(chat.said) if s.message and s.number <= int(number))
            is_kept = visit.assistant.store.keep_question(asked, turn.answer.text, "thumbs_down")
            turn.feedback = (
                "Thank you. Staff will see this question."
                if is_kept
                else "This question could not be passed on. Please tell Village Hall."
            )
            visit.focus(f"#feedback-{number}")


def _next_customer(visit: Visit, choice: str) -> None:
    if choice == "ask" and visit.has_work:
        visit.screen.clearing = True
        visit.focus("#keep-work")
        return
    if choice != "keep":
        visit.next_customer()
    visit.focus("#next-customer")
