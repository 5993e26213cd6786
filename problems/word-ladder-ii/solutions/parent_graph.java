// A search that records every parent, then a walk back from the end word.
//
// Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
// Time: O(n^2 * L) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

class Solution {
    // Trap: not static. One process runs many cases, and static state would leak between them.
    private final Map<String, List<String>> parents = new HashMap<>();
    private final LinkedList<String> path = new LinkedList<>();
    private final List<List<String>> ladders = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, Set<String> wordDict) {
        wordDict.add(endWord);
        // Trap: the start word may be in the dictionary. Left there, it would get a parent.
        wordDict.remove(beginWord);
        List<String> level = List.of(beginWord);
        // Invariant: `wordDict` holds the words below `level`.
        while (!level.isEmpty() && !parents.containsKey(endWord)) {
            List<String> next = new ArrayList<>();
            for (String child : wordDict) {
                // Each word looks for all of its parents at once, so none can be lost.
                List<String> found = new ArrayList<>(level);
                found.removeIf(parent -> !adjacent(parent, child));
                if (!found.isEmpty()) {
                    parents.put(child, found);
                    next.add(child);
                }
            }
            next.forEach(wordDict::remove);
            level = next;
        }
        walkBack(endWord, beginWord);
        return ladders;
    }

    private void walkBack(String word, String beginWord) {
        path.addFirst(word);
        if (word.equals(beginWord)) {
            // Trap: add a copy. The path itself is about to change.
            ladders.add(new ArrayList<>(path));
        }
        for (String parent : parents.getOrDefault(word, List.of())) {
            walkBack(parent, beginWord);
        }
        path.removeFirst();
    }

    private static boolean adjacent(String a, String b) {
        int differences = 0;
        for (int i = 0; i < a.length(); i++) {
            differences += a.charAt(i) == b.charAt(i) ? 0 : 1;
        }
        return differences == 1;
    }
}
