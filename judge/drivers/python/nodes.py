"""LeetCode's node classes, and their forms as lists."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    MakeNode = Callable[[int], Any]

MOST_NODES = 2_500_000


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class Node:
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class Malformed(Exception):
    """Says what the solution returned in place of a sound tree, list or graph."""


def build_tree(levels: list[int | None], make: MakeNode) -> Any:
    nodes: list[Any] = []
    for index, value in enumerate(levels):
        if value is not None:
            nodes.append(make(value))
            if index > 0:
                setattr(nodes[(index - 1) // 2], "left" if index % 2 else "right", nodes[-1])
    return nodes[0] if nodes else None


def build_list(values: list[int], make: MakeNode) -> Any:
    head = None
    for value in reversed(values):
        node = make(value)
        node.next = head
        head = node
    return head


def build_graph(adjacency: list[list[int]], make: MakeNode) -> list[Any]:
    nodes = [make(label) for label in range(1, len(adjacency) + 1)]
    for node, labels in zip(nodes, adjacency):
        node.neighbors = [nodes[label - 1] for label in labels]
    return nodes


def levels_of(root: Any) -> list[Any]:
    if has_cycle(root):
        raise Malformed("a tree with a cycle")
    slots = [root]
    for node in slots:
        if node is not None:
            slots += [node.left, node.right]
        if len(slots) > 2 * MOST_NODES:
            raise Malformed(f"a tree of more than {MOST_NODES:,} nodes")
    while slots[-1] is None:
        slots.pop()
    return [None if node is None else node.val for node in slots]


def has_cycle(root: Any) -> bool:
    """A subtree that hangs in two places is no cycle."""
    is_finished: dict[int, bool] = {}
    pending = [(root, False)]
    while pending:
        node, is_leaving = pending.pop()
        if is_leaving:
            is_finished[id(node)] = True
        elif node is not None and id(node) not in is_finished:
            is_finished[id(node)] = False
            pending += [(node, True), (node.left, False), (node.right, False)]
        elif node is not None and not is_finished[id(node)]:
            return True
    return False


def values_of(node: Any) -> list[Any]:
    values: dict[int, Any] = {}
    while node is not None:
        if id(node) in values:
            raise Malformed(f"a linked list with a cycle back to the value {node.val!r}")
        values[id(node)] = node.val
        node = node.next
    return list(values.values())


def adjacency_of(start: Any, input_ids: set[int]) -> list[list[int]]:
    nodes, visited = [start], {id(start)}
    by_label: dict[int, Any] = {}
    for node in nodes:
        if id(node) in input_ids:
            raise Malformed(f"a graph that shares node {node.val!r} with the input")
        if by_label.setdefault(node.val, node) is not node:
            raise Malformed(f"a graph in which two nodes have the value {node.val!r}")
        for neighbor in node.neighbors:
            if id(neighbor) not in visited:
                visited.add(id(neighbor))
                nodes.append(neighbor)
    labels = range(1, len(nodes) + 1)
    if by_label.keys() != set(labels):
        raise Malformed(f"a graph whose values are not 1 to {len(nodes)}")
    if start.val != 1:
        raise Malformed(f"node {start.val} of a graph, and not node 1")
    return [[neighbor.val for neighbor in by_label[label].neighbors] for label in labels]


# For each type: the class that is supplied, and the fields that link one node to others.
CLASSES: dict[str, tuple[type, tuple[str, ...]]] = {
    "tree": (TreeNode, ("left", "right")),
    "linked-list": (ListNode, ("next",)),
    "graph": (Node, ("neighbors",)),
}


def maker(kind: str, own: Any) -> MakeNode:
    """Uses the learner's class, unless that is a helper which only shares the name."""
    supplied, links = CLASSES[kind]
    for make in (own, lambda value: own(value, *[None for _ in links])):
        if makes_nodes(make, links):
            return make
    return supplied


def makes_nodes(make: MakeNode, links: tuple[str, ...]) -> bool:
    try:
        sample = make(1)
    except Exception:
        return False
    return all(hasattr(sample, link) for link in links)
