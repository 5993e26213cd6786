// Depth-first, with a map from each node to its copy.
//
// Idea: the map is the visited set, and also says which copy to link to when a node is met again.
// Time: O(V + E) for V nodes and E edges. Space: O(V), plus the copy.
import java.util.HashMap;
import java.util.Map;

class Solution {
    public Node cloneGraph(Node node) {
        // Trap: the graph may have no nodes.
        return node == null ? null : copyOf(node, new HashMap<>());
    }

    // Invariant: each node met so far has exactly one copy, and it is in `copies`.
    private static Node copyOf(Node original, Map<Node, Node> copies) {
        if (copies.containsKey(original)) {
            return copies.get(original);
        }
        Node copy = new Node(original.val);
        // Trap: record the copy first, because every neighbour has an edge back to it.
        copies.put(original, copy);
        for (Node neighbour : original.neighbors) {
            copy.neighbors.add(copyOf(neighbour, copies));
        }
        return copy;
    }
}
