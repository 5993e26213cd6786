// A queue, emptied one level at a time.
//
// Idea: children join the back of the queue, so its size at the start of a round is one level.
// Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.
#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root) waiting.push(root);
        // Invariant: here the queue holds exactly one level, from left to right.
        while (!waiting.empty()) {
            levels.emplace_back();
            // Trap: read the size once, before any child joins.
            for (size_t remaining = waiting.size(); remaining > 0; --remaining) {
                const TreeNode* node = waiting.front();
                waiting.pop();
                levels.back().push_back(node->val);
                if (node->left) waiting.push(node->left);
                if (node->right) waiting.push(node->right);
            }
        }
        return levels;
    }
};
