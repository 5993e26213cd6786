// Breadth-first with one queue, a level at a time.
//
// Idea: when a level starts, the queue holds that level and nothing else, so count it first.
// Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.

/**
 * @param {TreeNode | null} root
 * @return {number[][]}
 */
var levelOrder = function (root) {
    const levels = [];
    // LeetCode supplies Queue. An array's `shift` may move every other item.
    // Trap: an empty tree has no levels, and not one empty level.
    const queue = new Queue(root ? [root] : []);
    while (!queue.isEmpty()) {
        const values = [];
        // Trap: read the size once. The children join the queue while this level leaves it.
        for (let left = queue.size(); left > 0; left--) {
            const node = queue.dequeue();
            values.push(node.val);
            // Trap: test the child, and not its value. A value of 0 is falsy too.
            if (node.left) queue.enqueue(node.left);
            if (node.right) queue.enqueue(node.right);
        }
        levels.push(values);
    }
    return levels;
};
