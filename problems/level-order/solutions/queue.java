// A queue, emptied one level at a time.
//
// Idea: children join the back of the queue, so its size at the start of a round is one level.
// Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        Queue<TreeNode> queue = new ArrayDeque<>();
        addIfPresent(queue, root);
        // Invariant: here the queue holds exactly one level, from left to right.
        while (!queue.isEmpty()) {
            List<Integer> level = new ArrayList<>();
            // Trap: read the size once, before any child joins.
            for (int left = queue.size(); left > 0; left--) {
                TreeNode node = queue.remove();
                level.add(node.val);
                addIfPresent(queue, node.left);
                addIfPresent(queue, node.right);
            }
            levels.add(level);
        }
        return levels;
    }

    private static void addIfPresent(Queue<TreeNode> queue, TreeNode node) {
        if (node != null) {
            queue.add(node);
        }
    }
}
