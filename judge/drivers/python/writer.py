"""Turns whatever a solution returns into the judge's bytes."""

from __future__ import annotations

from _struct import Struct

import nodes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LENGTH = Struct("<cI")
INTEGER = Struct("<cq")
DOUBLE = Struct("<cd")
MOST_DEPTH = 16
MOST_LETTERS_SHOWN = 200
MOST_DOUBLE_BITS = 1023


class Writer:
    def __init__(self, input_graph_nodes: list[Any]) -> None:
        self.input_ids = {id(node) for node in input_graph_nodes}
        self.out = bytearray()

    def encode(self, value: Any, kind: list[str]) -> bytearray:
        self.write(value, kind, 0)
        return self.out

    def write(self, value: Any, kind: list[str], depth: int) -> None:
        """`kind` is the type that is wanted, and is empty where nothing is."""
        wanted = kind[0] if kind else ""
        if value is None or isinstance(value, bool):
            self.out += b"n" if value is None else b"t" if value else b"f"
        elif wanted in nodes.CLASSES:
            self.write_nodes(value, wanted, depth)
        elif isinstance(value, str):
            self.write_text(b"s", value)
        elif wanted == "double" and is_double(value):
            self.out += DOUBLE.pack(b"d", value)
        elif isinstance(value, int) and -(1 << 63) <= value < 1 << 63:
            self.out += INTEGER.pack(b"i", value)
        elif depth >= MOST_DEPTH or isinstance(value, (dict, bytes, type)):
            self.write_text(b"x", shown(value))
        elif hasattr(value, "tolist"):
            # An array or a scalar of numpy's, or an `array.array`.
            self.write(value.tolist(), kind, depth + 1)
        elif hasattr(value, "__iter__") or hasattr(value, "__getitem__"):
            items, inner = list(value), kind[1:]
            self.out += LENGTH.pack(b"l", len(items))
            for item in items:
                self.write(item, inner, depth + 1)
        elif wanted == "double" and not isinstance(value, int) and hasattr(value, "__float__"):
            self.out += DOUBLE.pack(b"d", float(value))
        else:
            self.write_text(b"x", shown(value))

    def write_nodes(self, value: Any, wanted: str, depth: int) -> None:
        try:
            if wanted == "tree":
                items = nodes.levels_of(value)
            elif wanted == "linked-list":
                items = nodes.values_of(value)
            else:
                items = nodes.adjacency_of(value, self.input_ids)
        except nodes.Malformed as fault:
            self.write_text(b"x", str(fault))
        except (AttributeError, TypeError) as fault:
            name = nodes.CLASSES[wanted][0].__name__
            self.write_text(b"x", f"a value that is not made of {name} objects: {fault}")
        else:
            self.write(items, [], depth)

    def write_text(self, tag: bytes, text: str) -> None:
        encoded = text.encode(errors="surrogatepass")
        self.out += LENGTH.pack(tag, len(encoded)) + encoded


def is_double(value: object) -> bool:
    is_whole = isinstance(value, int) and value.bit_length() <= MOST_DOUBLE_BITS
    return is_whole or isinstance(value, float)


def shown(value: object) -> str:
    try:
        return repr(value)[:MOST_LETTERS_SHOWN]
    except Exception:
        return f"a value of type {type(value).__name__}"
