"""Find and validate the YAML files in `ordinance/` and `knowledge/`."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parents[1]
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class KnowledgeError(ValueError):
    """A data file is absent, malformed or at odds with the ordinance."""


class Entry(BaseModel):
    """Base of everything read from a data file: immutable, and strict about field names."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def data_path(folder: str, *parts: str) -> Path:
    """A path under `ordinance/` or `knowledge/`, in an installed wheel or in a checkout."""
    packaged = _PACKAGE / "_data" / folder
    root = packaged if packaged.is_dir() else _PACKAGE.parents[1] / folder
    return root.joinpath(*parts)


def read_knowledge(name: str, shape: type[T]) -> T:
    """Read `knowledge/<name>` (with its extension) as `shape`."""
    return read_data("knowledge", name, shape)


def read_data(folder: str, name: str, shape: type[T]) -> T:
    """Read a YAML file as `shape`; any fault is a `KnowledgeError` naming file and entry."""
    shown = f"{folder}/{name}"
    try:
        content = _parse(data_path(folder, name).read_text(encoding="utf-8"))
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise KnowledgeError(f"{shown}: {error}") from error
    try:
        return TypeAdapter(shape).validate_python(content)
    except ValidationError as error:
        faults = (
            f"{' > '.join(map(str, fault['loc'])) or 'top level'}: {fault['msg']}" for fault in error.errors()
        )
        raise KnowledgeError(f"{shown}: {'; '.join(faults)}") from error


def _parse(text: str) -> Any:
    loader = _LOADER(text)
    try:
        root = loader.get_single_node()
        if root is None:
            return None
        _refuse_duplicate_keys(root)
        return loader.construct_document(root)
    finally:
        loader.dispose()


def _refuse_duplicate_keys(root: yaml.Node) -> None:
    """PyYAML would keep the last of two equal keys and silently lose the first."""
    pending, visited = [root], set()
    while pending:
        node = pending.pop()
        if node in visited:  # an alias
            continue
        visited.add(node)
        if isinstance(node, yaml.SequenceNode):
            pending.extend(node.value)
        elif isinstance(node, yaml.MappingNode):
            keys = set()
            for key, value in node.value:
                if str(key.value) in keys:
                    line = key.start_mark.line + 1
                    raise ValueError(f"{key.value}: the key is repeated on line {line}")
                keys.add(str(key.value))
                pending.append(value)
