"""Who may change the staff records from a browser."""

import hmac
import threading
import time
from collections.abc import Callable
from hashlib import sha256
from math import ceil

from assistant.rules.display import counted
from assistant.staff.errors import AccessError

IDLE_MINUTES = 30
_FREE_TRIES = 3
_LONGEST_WAIT = 60
_FORGET_AFTER = 15 * 60


class Pass:
    """Proof of a sign-in. It stays on the server, in one visitor's session."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ends = clock() + IDLE_MINUTES * 60

    @property
    def seconds_left(self) -> float:
        return max(self._ends - self._clock(), 0)

    def check(self) -> None:
        if self._clock() >= self._ends:
            raise AccessError("You have been signed out. Sign in again.")
        self._ends = self._clock() + IDLE_MINUTES * 60

    def revoke(self) -> None:
        self._ends = float("-inf")


class Gate:
    """One for the process, so that opening another browser earns no more guesses."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failures = 0
        self._opens = float("-inf")

    def sign_in(self, typed: str, password: str) -> Pass:
        with self._lock:
            now = self._clock()
            if now < self._opens:  # the guess is not looked at, so hurrying reveals nothing
                wait = counted(ceil(self._opens - now), "second")
                raise AccessError(f"Too many wrong passwords have been tried. Wait {wait}, then try again.")
            if now - self._opens > _FORGET_AFTER:
                self._failures = 0
            if password and hmac.compare_digest(_digest(typed), _digest(password)):
                self._failures = 0
                return Pass(self._clock)
            self._failures += 1
            over = self._failures - _FREE_TRIES
            self._opens = now + (min(5 * 2 ** min(over, 10), _LONGEST_WAIT) if over >= 0 else 0)
            raise AccessError("That is not the staff password.")


def _digest(text: str) -> bytes:
    """Of one length, so that the comparison does not give away the password's."""
    return sha256(text.encode(errors="surrogatepass")).digest()
