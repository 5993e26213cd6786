// Depth-first, filing each value under its depth.
//
// Idea: going left before right meets each level in order, though the levels interleave.
// Time: O(n) for n nodes. Space: O(h) for a tree h deep, plus the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        visit(root, 0, levels);
        return levels;
    }

private:
    // Invariant: `levels` already has a level for every depth above this one.
    static void visit(TreeNode* node, size_t depth, vector<vector<int>>& levels) {
        // Trap: return before adding a level, or each leaf adds an empty one below it.
        if (!node) return;
        if (depth == levels.size()) levels.emplace_back();
        levels[depth].push_back(node->val);
        visit(node->left, depth + 1, levels);
        visit(node->right, depth + 1, levels);
    }
};
