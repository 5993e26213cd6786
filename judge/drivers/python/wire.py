"""Turns the judge's bytes into Python values, and back."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import Any

LENGTH = struct.Struct("<cI")
INTEGER = struct.Struct("<cq")


class Reader:
    def __init__(self, data: bytes, node_class: Any) -> None:
        self.data = data
        self.at = 0
        self.node_class = node_class

    def read(self, kind: list[str], frozen: bool = False) -> Any:
        """`kind` is a type from the outside in, such as ["set", "string"]."""
        tag = self.data[self.at : self.at + 1]
        if tag in b"ntf":
            self.at += 1
            return None if tag == b"n" else tag == b"t"
        layout = INTEGER if tag == b"i" else LENGTH
        number = layout.unpack_from(self.data, self.at)[1]
        self.at += layout.size
        if tag == b"i":
            return number
        if tag == b"s":
            self.at += number
            return self.data[self.at - number : self.at].decode()
        outer, *inner = kind
        items = [self.read(inner, frozen or outer == "set") for _ in range(number)]
        if outer == "tree":
            return self.tree(items)
        if outer == "set":
            return frozenset(items) if frozen else set(items)
        return tuple(items) if frozen else items

    def tree(self, levels: list[int | None]) -> Any:
        nodes: list[Any] = []
        for index, value in enumerate(levels):
            if value is not None:
                nodes.append(self.node_class(value))
                if index > 0:
                    setattr(nodes[(index - 1) // 2], "left" if index % 2 else "right", nodes[-1])
        return nodes[0] if nodes else None


def write(value: Any, out: bytearray, depth: int = 0) -> None:
    if isinstance(value, str):
        text = value.encode(errors="surrogatepass")
        out += LENGTH.pack(b"s", len(text)) + text
    elif value is None or isinstance(value, bool):
        out += b"n" if value is None else b"t" if value else b"f"
    elif isinstance(value, int) and value.bit_length() < 64:
        out += INTEGER.pack(b"i", value)
    elif hasattr(value, "val") and hasattr(value, "left"):
        write(levels_of(value), out, depth)
    elif isinstance(value, Iterable) and not isinstance(value, (dict, bytes)) and depth < 16:
        items = list(value)
        out += LENGTH.pack(b"l", len(items))
        for item in items:
            write(item, out, depth + 1)
    else:
        text = repr(value)[:200].encode(errors="replace")
        out += LENGTH.pack(b"x", len(text)) + text


def levels_of(root: Any) -> list[Any]:
    slots = [root]
    for node in slots:
        if node is not None:
            slots += [node.left, node.right]
    while slots[-1] is None:
        slots.pop()
    return [None if node is None else node.val for node in slots]
