// Breadth-first search, a level at a time, in which each vertex is a whole board.
//
// Idea: flattened into a string, a board can go in a visited set, and there are only 720 of them.
// Time: O(V + E), for the V = 360 boards in reach. Space: O(V).
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    // Trap: cells 2 and 3 are next to each other in the string, but not in the tray.
    private static final int[][] BESIDE = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

    public int slidingPuzzle(int[][] board) {
        // Trap: an array is no use as a key, because a set compares arrays by identity.
        StringBuilder start = new StringBuilder();
        for (int cell = 0; cell < 6; cell++) {
            start.append(board[cell / 3][cell % 3]);
        }
        List<String> level = List.of(start.toString());
        Set<String> visited = new HashSet<>(level);
        // Invariant: `level` holds the boards that take exactly `moves` moves to reach.
        for (int moves = 0; !level.isEmpty(); moves++) {
            // Trap: test before moving. The board may start solved.
            if (level.contains("123450")) {
                return moves;
            }
            List<String> nextLevel = new ArrayList<>();
            for (String tiles : level) {
                int gap = tiles.indexOf('0');
                for (int cell : BESIDE[gap]) {
                    char[] moved = tiles.toCharArray();
                    moved[gap] = moved[cell];
                    moved[cell] = '0';
                    String next = new String(moved);
                    if (visited.add(next)) {
                        nextLevel.add(next);
                    }
                }
            }
            level = nextLevel;
        }
        return -1;
    }
}
