import pytest

from assistant.staff.access import Gate
from assistant.staff.errors import AccessError


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def fail(gate, times=1):
    for _ in range(times):
        with pytest.raises(AccessError, match="not the staff password"):
            gate.sign_in("guess", "sésame")


def test_repeated_failures_make_even_the_right_password_wait():
    gate = Gate(clock := Clock())
    fail(gate, 2)
    for wait in (5, 10, 20, 40, 60, 60):
        fail(gate)
        with pytest.raises(AccessError, match=f"Wait {wait} seconds"):
            gate.sign_in("sésame", "sésame")
        clock.now += wait
    gate.sign_in("sésame", "sésame").check()
    fail(gate, 3)


def test_an_empty_password_opens_nothing():
    with pytest.raises(AccessError):
        Gate().sign_in("", "")


def test_a_pass_ends_when_idle_or_revoked():
    gate = Gate(clock := Clock())
    idle, busy = gate.sign_in("a", "a"), gate.sign_in("a", "a")
    for _ in range(2):
        clock.now += 20 * 60
        busy.check()
    busy.revoke()
    for ended in (idle, busy):
        with pytest.raises(AccessError, match="signed out"):
            ended.check()
