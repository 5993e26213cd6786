// Breadth-first from 0000, with the dead ends marked as visited from the start.
//
// Idea: no list gives a code's neighbours, but there are only eight, and they can be worked out.
// Time: O(10^4 * 8). Space: O(10^4).
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> visited = new HashSet<>(Arrays.asList(deadends));
        // Trap: 0000 may be a dead end. Then `add` fails, and the first level is empty.
        List<String> level = visited.add("0000") ? List.of("0000") : List.of();
        // Invariant: `level` holds the codes that take exactly `turns` turns.
        for (int turns = 0; !level.isEmpty(); turns++) {
            // Trap: test before turning. The target may be 0000.
            if (level.contains(target)) {
                return turns;
            }
            List<String> next = new ArrayList<>();
            for (String code : level) {
                for (int move = 0; move < 8; move++) {
                    char[] wheels = code.toCharArray();
                    // Trap: (digit - 1) % 10 is -1 in Java. Adding 9 turns the wheel down.
                    int turn = move < 4 ? 1 : 9;
                    wheels[move % 4] = (char) ('0' + (wheels[move % 4] - '0' + turn) % 10);
                    String turned = new String(wheels);
                    if (visited.add(turned)) {
                        next.add(turned);
                    }
                }
            }
            level = next;
        }
        return -1;
    }
}
