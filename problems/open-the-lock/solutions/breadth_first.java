// Level order from 0000, with the dead ends marked as seen from the start.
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
        Set<String> seen = new HashSet<>(Arrays.asList(deadends));
        // Trap: 0000 may be a dead end. Then `add` fails, and the first row is empty.
        List<String> row = seen.add("0000") ? List.of("0000") : List.of();
        // Invariant: `row` holds the codes that take exactly `turns` turns.
        for (int turns = 0; !row.isEmpty(); turns++) {
            // Trap: test before turning. The target may be 0000.
            if (row.contains(target)) {
                return turns;
            }
            List<String> next = new ArrayList<>();
            for (String code : row) {
                for (int move = 0; move < 8; move++) {
                    char[] wheels = code.toCharArray();
                    // Trap: (digit - 1) % 10 is -1 in Java. Adding 9 turns the wheel down.
                    int turn = move < 4 ? 1 : 9;
                    wheels[move % 4] = (char) ('0' + (wheels[move % 4] - '0' + turn) % 10);
                    String turned = new String(wheels);
                    if (seen.add(turned)) {
                        next.add(turned);
                    }
                }
            }
            row = next;
        }
        return -1;
    }
}
