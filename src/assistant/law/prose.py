"""Where sentences end, in the ordinance, in added documents and in our own wording."""

import re

# Each is often followed by a capital within a sentence: "Wis. Adm. Code", "ch. NR 151", "St. Louis".
_ABBREVIATIONS = (
    "s",
    "ss",
    "ch",
    "chs",
    "subch",
    "Wis",
    "Adm",
    "Admin",
    "Pub",
    "Sec",
    "St",
    "Mr",
    "Ms",
    "Dr",
)
_INITIALS = r"(?<![A-Za-z]\.[A-Za-z]\.)"  # "U.S. Army", "e.g. Silt fence"
_END = re.compile(
    r"(?:(?<=[.?!])|(?<=[.?!][)”\"]))"
    + "".join(rf"(?<!\b{word}\.)" for word in _ABBREVIATIONS)
    + rf"{_INITIALS}\s+(?=[A-Z])"
)


def split_sentences(text: str) -> list[str]:
    """For text with capitals and stops. Only the space between two sentences is lost."""
    return _END.split(text)
