// Depth-first, filing each value under its depth.
//
// Idea: going left before right meets the nodes of each row in order, though the rows interleave.
// Time: O(n) for n nodes. Space: O(h) for a tree h deep, plus the answer.
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> rows;
        visit(root, 0, rows);
        return rows;
    }

private:
    // Invariant: `rows` already has a row for every depth above this one.
    static void visit(TreeNode* node, size_t depth, vector<vector<int>>& rows) {
        // Trap: return before adding a row, or each leaf adds an empty one below it.
        if (!node) return;
        if (depth == rows.size()) rows.emplace_back();
        rows[depth].push_back(node->val);
        visit(node->left, depth + 1, rows);
        visit(node->right, depth + 1, rows);
    }
};
