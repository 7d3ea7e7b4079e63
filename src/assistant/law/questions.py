"""The lay questions that lead a search to a summary or a silence."""

from typing import Annotated

from pydantic import BeforeValidator, Field


def _one_per_line(value: object) -> object:
    """Files hold questions as a block of lines, so that none needs YAML quoting."""
    if isinstance(value, str):
        return [line.strip() for line in value.splitlines() if line.strip()]
    return value


Questions = Annotated[list[str], Field(min_length=1), BeforeValidator(_one_per_line)]
