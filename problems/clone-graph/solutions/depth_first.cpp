// Depth-first, with a map from each node to its copy.
//
// Idea: the map is the visited set, and also says which copy to link to when a node is met again.
// Time: O(V + E) for V nodes and E edges. Space: O(V), plus the copy.
#include <unordered_map>
using namespace std;

class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        // Trap: the graph may have no nodes.
        return node ? copyOf(node, copies) : nullptr;
    }

private:
    // Invariant: each node met so far has exactly one copy, and it is in `copies`.
    // Trap: take the map by reference, or each call forgets the copies that deeper calls made.
    static Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.count(original)) return copies[original];
        Node* copy = new Node(original->val);
        // Trap: record the copy first, because every neighbour has an edge back to it.
        copies[original] = copy;
        for (Node* neighbour : original->neighbors) {
            copy->neighbors.push_back(copyOf(neighbour, copies));
        }
        return copy;
    }
};
