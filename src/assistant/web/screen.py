"""What one customer has on screen. The browser keeps a copy, and hands it back to a server that lost it."""

from pydantic import BaseModel, ConfigDict, Field

from assistant.dialogue import MAX_MESSAGE
from assistant.rules import Fact

MAX_TURNS = 30


class Typed(BaseModel):
    text: str
    stands_for: str  # the field's value once this was read; a change made elsewhere replaces the text
    problem: str = ""


class Said(BaseModel):
    number: int
    message: str = Field(max_length=MAX_MESSAGE)  # empty where an out-of-date answer was worked out again
    link: str  # the project as the message found it
    unanswered: bool = False  # the ordinance does not answer it


class Screen(BaseModel):
    customer: int = 0
    link: str = ""
    last_id: int = 0
    chat: list[Said] = Field([], max_length=MAX_TURNS)
    typed: dict[str, Typed] = {}  # by field
    editing: str = ""  # the panel's open row
    asked: list[Fact] = []  # questions stay on the form once they are answered
    removed: dict[int, str] = {}  # by part, the project before it was removed
    set_aside: dict[Fact, str] = {}  # by fact, the project before "Not sure" was ticked
    rain: dict[str, str] = {}  # the day and time that it ended
    clearing: bool = False  # "Next customer" waits for a yes


class Event(BaseModel):
    number: int
    action: str
    value: str
    text: str


class Batch(BaseModel):
    model_config = ConfigDict(str_max_length=60_000)

    visit: str
    screen: Screen
    events: list[Event] = Field(max_length=500)
