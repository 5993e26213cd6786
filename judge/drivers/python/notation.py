"""Spells a value for a trace, without running any of the learner's code."""

from __future__ import annotations

from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from json import dumps

from failures import is_learners

# A record inside this many others is not opened, since it may lead round a cycle.
DEEPEST_RECORD = 2
BRACKETS: dict[type, str] = {
    list: "[]", deque: "[]", array: "[]", bytearray: "[]", bytes: "[]",
    tuple: "()", set: "{}", frozenset: "{}",
}  # fmt: skip
NODE_FIELDS = ("left", "next", "neighbors")


class Unreadable(Exception):
    """Such as a function, or an iterator, which reading would use up."""


def spell(value: object, longest: int) -> str:
    text = ""
    for piece in pieces(value, 0, longest):
        text += piece
        if len(text) > longest:
            return text[:longest] + "…"
    return text


def pieces(value: object, depth: int, longest: int) -> Iterator[str]:
    if value is None or type(value) in (bool, int, float, complex, range):
        yield repr(value)
    elif isinstance(value, str):
        yield dumps(value[:longest], ensure_ascii=False)
    elif isinstance(value, dict):
        yield "{"
        for index, (key, item) in enumerate(dict.items(value)):
            yield ", " if index else ""
            yield from pieces(key, depth, longest)
            yield ": "
            yield from pieces(item, depth, longest)
        yield "}"
    elif base := next((kind for kind in type(value).__mro__ if kind in BRACKETS), None):
        items: Iterable[object] = vars(base)["__iter__"](value)
        yield BRACKETS[base][0]
        for index, item in enumerate(items):
            yield ", " if index else ""
            yield from pieces(item, depth, longest)
        yield BRACKETS[base][1]
    elif type(value).__module__ == "queue":
        yield from pieces(vars(value).get("queue"), depth, longest)
    else:
        yield from record(value, depth, longest)


def record(value: object, depth: int, longest: int) -> Iterator[str]:
    kind = type(value)
    slots = [name for name in getattr(kind, "__slots__", ()) if hasattr(value, name)]
    fields = {name: getattr(value, name) for name in slots} or getattr(value, "__dict__", {})
    if callable(value):
        raise Unreadable
    if "val" in fields and any(name in fields for name in NODE_FIELDS):
        yield f"{kind.__name__}("
        yield from pieces(fields["val"], depth, longest)
        yield ")"
    elif not is_learners_class(kind):
        raise Unreadable
    elif depth == DEEPEST_RECORD:
        yield kind.__name__ + "{...}"
    else:
        yield kind.__name__ + "{"
        for index, (name, field) in enumerate(fields.items()):
            yield f"{', ' if index else ''}{name}: "
            yield from pieces(field, depth + 1, longest)
        yield "}"


def is_learners_class(kind: type) -> bool:
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    return kind.__module__ == "solution" or (code is not None and is_learners(code.co_filename))
