// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        // Trap: `contains` on the list would read all of it for every spelling.
        Set<String> unreached = new HashSet<>(wordList);
        unreached.remove(beginWord);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        // Invariant: here the queue holds the words that end a shortest ladder of `step` words.
        for (int step = 1; !queue.isEmpty(); step++) {
            // Trap: read the size once. The queue grows as we go.
            for (int left = queue.size(); left > 0; left--) {
                StringBuilder word = new StringBuilder(queue.remove());
                for (int position = 0; position < word.length(); position++) {
                    char original = word.charAt(position);
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        word.setCharAt(position, letter);
                        String neighbour = word.toString();
                        // Modern rules: even the end word counts only if it is in the list.
                        if (!unreached.remove(neighbour)) {
                            continue;
                        }
                        if (neighbour.equals(endWord)) {
                            // Trap: `step++` here would give the value from before the step.
                            return step + 1;
                        }
                        queue.add(neighbour);
                    }
                    // Trap: put the letter back, or the next position starts from another word.
                    word.setCharAt(position, original);
                }
            }
        }
        return 0;
    }
}
