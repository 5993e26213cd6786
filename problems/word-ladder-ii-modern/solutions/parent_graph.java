// Levels that record every parent, then a walk back from the end word.
//
// Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class Solution {
    private final Map<String, List<String>> parents = new HashMap<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        // Modern rules: an end word that is not in the list gets no parent, and so no ladder.
        Set<String> unvisited = new HashSet<>(wordList);
        Set<String> level = Set.of(beginWord);
        // Invariant: every word above `level`, and in it, has all of its parents recorded.
        while (!level.isEmpty() && !level.contains(endWord)) {
            // Trap: mark a level all at once. Any sooner, and a second parent would not find it.
            // This also takes out the start word, which may be in the list.
            unvisited.removeAll(level);
            level = childrenOf(level, unvisited);
        }
        List<List<String>> ladders = new ArrayList<>();
        walkBack(new ArrayDeque<>(List.of(endWord)), beginWord, ladders);
        return ladders;
    }

    // Trap: a set, so that a word with two parents is still expanded only once.
    private Set<String> childrenOf(Set<String> level, Set<String> unvisited) {
        Set<String> children = new HashSet<>();
        for (String parent : level) {
            for (int position = 0; position < parent.length(); position++) {
                char[] letters = parent.toCharArray();
                for (letters[position] = 'a'; letters[position] <= 'z'; letters[position]++) {
                    String child = new String(letters);
                    if (unvisited.contains(child)) {
                        parents.computeIfAbsent(child, key -> new ArrayList<>()).add(parent);
                        children.add(child);
                    }
                }
            }
        }
        return children;
    }

    // The path grows at its front, so it needs no reversing.
    private void walkBack(Deque<String> path, String beginWord, List<List<String>> ladders) {
        if (path.getFirst().equals(beginWord)) {
            // Trap: add a copy. The path itself is about to change.
            ladders.add(new ArrayList<>(path));
            return;
        }
        for (String parent : parents.getOrDefault(path.getFirst(), List.of())) {
            path.addFirst(parent);
            walkBack(path, beginWord, ladders);
            path.removeFirst();
        }
    }
}
