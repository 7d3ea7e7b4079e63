"""Form fields that show a value kept elsewhere, which the chat or another page may also change."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any, TypeVar

import streamlit as st

from assistant.web.text import tag

T = TypeVar("T")

# Wider than any sane entry, so that the rules' message appears rather than a silent refusal.
_FIRST_DAY, _LAST_DAY = date.min, date.max
_LARGEST = 1e15


@dataclass
class _Binding:
    key: str
    shown: object
    save: Callable[[Any], None]


class Fields:
    """Edits are read at the start of a run, not in callbacks, which a quick second edit can cut short."""

    def __init__(self, serial: Iterator[int]) -> None:
        self._serial = serial
        self._bindings: dict[str, _Binding] = {}

    def absorb(self) -> None:
        for name, binding in list(self._bindings.items()):
            if binding.key not in st.session_state:
                del self._bindings[name]
            elif (value := st.session_state[binding.key]) != binding.shown:
                binding.shown = value
                binding.save(value)

    def _key(self, name: str, value: object, save: Callable[[Any], None]) -> str:
        """A value changed from outside gets a new widget, so the browser's old one cannot overwrite it."""
        binding = self._bindings.get(name)
        key = binding.key if binding and binding.shown == value else f"{name}-{next(self._serial)}"
        self._bindings[name] = _Binding(key, value, save)
        return key

    def number(
        self, name: str, label: str, value: Decimal | None, save: Callable[[Decimal | None], None]
    ) -> None:
        shown = None if value is None else float(value)
        key = self._key(name, shown, lambda typed: save(_exact(typed)))
        # With a starting value of its own, Streamlit would not let the field be emptied.
        if key not in st.session_state:
            st.session_state[key] = shown
        st.number_input(label, value=None, step=1.0, format="%.12g", key=key)

    def day(self, name: str, label: str, value: date | None, save: Callable[[date | None], None]) -> None:
        key = self._key(name, value, save)
        if key not in st.session_state:
            st.session_state[key] = value
        st.date_input(label, None, _FIRST_DAY, _LAST_DAY, key=key, format="MM/DD/YYYY", width=260)

    def text(self, name: str, label: str, value: str, save: Callable[[str], None], limit: int) -> None:
        st.text_input(label, value, limit, self._key(name, value, save), autocomplete="off")

    def tick(self, name: str, label: str, value: bool, save: Callable[[bool], None]) -> None:
        st.checkbox(label, value, key=self._key(name, value, save))

    def choice(
        self,
        name: str,
        label: str,
        labels: Mapping[T, str],
        value: T | None,
        save: Callable[[T], None],
        **options: Any,
    ) -> None:
        by_label = {text: option for option, text in labels.items()}
        shown = None if value is None else labels[value]
        key = self._key(name, shown, lambda text: save(by_label[text]))
        st.radio(
            label, list(by_label), None if shown is None else list(by_label).index(shown), key=key, **options
        )


def complain(problem: str | None) -> None:
    """A message beside the field just drawn."""
    if problem:
        st.html(tag("p.problem", tag("strong", "Check this: "), problem, role="alert"))


def _exact(typed: float | None) -> Decimal | None:
    return (
        None if typed is None else Decimal(repr(round(max(-_LARGEST, min(typed, _LARGEST)), 9))).normalize()
    )
