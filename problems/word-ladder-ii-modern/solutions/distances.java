// Measure every word's distance from the end word, then walk downhill from the start.
//
// Idea: a step is on a shortest ladder exactly when it lowers the distance by one.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * 26 * L) at worst.
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

class Solution {
    private final Map<String, List<String>> downhill = new HashMap<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        List<List<String>> ladders = new ArrayList<>();
        Set<String> higher = new HashSet<>(wordList);
        // Modern rules: the end word must be in the list.
        if (!higher.remove(endWord)) {
            return ladders;
        }
        higher.add(beginWord);
        // Invariant: the words of `level` are equally far from the end, and `higher` are farther.
        for (Set<String> level = Set.of(endWord); !level.isEmpty(); higher.removeAll(level)) {
            Set<String> above = new HashSet<>();
            for (String word : level) {
                for (int cut = 0; cut < word.length(); cut++) {
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        String other = word.substring(0, cut) + letter + word.substring(cut + 1);
                        if (higher.contains(other)) {
                            above.add(other);
                            downhill.computeIfAbsent(other, key -> new ArrayList<>()).add(word);
                        }
                    }
                }
            }
            level = above;
        }
        // Trap: measure from one end and walk from the other. A walk that follows distances from
        // the start enters every dead end.
        descend(new ArrayList<>(List.of(beginWord)), endWord, ladders);
        return ladders;
    }

    private void descend(List<String> path, String endWord, List<List<String>> ladders) {
        String last = path.get(path.size() - 1);
        if (last.equals(endWord)) {
            ladders.add(List.copyOf(path));
        }
        for (String lower : downhill.getOrDefault(last, List.of())) {
            path.add(lower);
            descend(path, endWord, ladders);
            path.remove(path.size() - 1);
        }
    }
}
