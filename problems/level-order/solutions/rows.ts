// Breadth-first with no queue: each level is made from the one before.
//
// Idea: the children of a level, from left to right, are the next level.
// Time: O(n) for n nodes. Space: O(w) for the widest level, plus the answer.

function levelOrder(root: TreeNode | null): number[][] {
    const levels: number[][] = [];
    // Trap: an empty tree has no levels, and not one empty level.
    let level: TreeNode[] = root ? [root] : [];
    // Invariant: `level` holds the nodes at the depth `levels.length`, from left to right.
    // Trap: an empty array is truthy, so `while (level)` would never end.
    while (level.length > 0) {
        levels.push(level.map((node) => node.val));
        level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
    }
    return levels;
}
