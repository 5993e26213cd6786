// Depth-first, with a map from each node to its copy.
//
// Idea: the map is also the visited set. A node that is met again already has a copy to link to.
// Time: O(n + m) for n nodes and m edges. Space: O(n).

function cloneGraph(node: _Node | null): _Node | null {
    // Trap: a plain object would turn every node into the one key "[object Object]".
    const copies = new Map<_Node, _Node>();
    const copyOf = (original: _Node): _Node => {
        const known = copies.get(original);
        if (known) return known;
        const copy = new _Node(original.val);
        // Trap: record the copy before its neighbours are made, or a cycle never ends.
        copies.set(original, copy);
        // Trap: `[...original.neighbors]` would be a new array of the old nodes.
        copy.neighbors = original.neighbors.map(copyOf);
        return copy;
    };
    // Trap: the empty graph has no node at all.
    return node && copyOf(node);
}
