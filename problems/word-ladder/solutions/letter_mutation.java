// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

class Solution {
    public int ladderLength(String beginWord, String endWord, Set<String> wordDict) {
        // The dictionary doubles as the set of unvisited words. Under the original rules the end
        // word need not be in it, so we put it there.
        wordDict.add(endWord);
        wordDict.remove(beginWord);
        List<String> level = List.of(beginWord);
        // Invariant: `level` holds every word that ends a shortest ladder of `length` words.
        for (int length = 1; !level.isEmpty(); length++) {
            // Trap: `==` on two strings asks whether they are one object. `contains` uses `equals`.
            if (level.contains(endWord)) {
                return length;
            }
            List<String> next = new ArrayList<>();
            for (String word : level) {
                takeNeighbours(word, wordDict, next);
            }
            level = next;
        }
        return 0;
    }

    private static void takeNeighbours(String word, Set<String> unvisited, List<String> next) {
        char[] letters = word.toCharArray();
        for (int position = 0; position < letters.length; position++) {
            for (char letter = 'a'; letter <= 'z'; letter++) {
                letters[position] = letter;
                String spelling = new String(letters);
                // Trap: mark it now. If that waits, it is queued once for each parent.
                if (unvisited.remove(spelling)) {
                    next.add(spelling);
                }
            }
            // Trap: put the letter back, or the next position starts from another word.
            letters[position] = word.charAt(position);
        }
    }
}
