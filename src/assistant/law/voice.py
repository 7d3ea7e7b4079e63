"""Word one statement for whoever is asking."""

import re
from enum import StrEnum

_CHOICE = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)(?:\|([^\[\]|]*))?\]")


class Asker(StrEnum):
    APPLICANT = "applicant"
    CLERK = "clerk"
    NEIGHBOUR = "neighbour"


def voiced(template: str, asker: Asker) -> str:
    """Settle each ``[applicant's|clerk's|neighbour's]`` form. With two, a neighbour gets the second."""

    def chosen(choice: re.Match[str]) -> str:
        applicant, clerk, neighbour = choice.groups()
        if asker is Asker.APPLICANT:
            return applicant
        return clerk if asker is Asker.CLERK or neighbour is None else neighbour

    return _CHOICE.sub(chosen, template)
