// Breadth-first from both ends, a whole level at a time.
//
// Idea: two searches of half the depth reach far fewer words than one of the whole depth.
// Time: O(n * 26 * L^2) at worst, for n words of L letters. Space: O(n * L).
import java.util.HashSet;
import java.util.Set;

class Solution {
    public int ladderLength(String beginWord, String endWord, Set<String> wordDict) {
        // Each end starts a side, so neither has to be in the dictionary: the original rules.
        Set<String> near = Set.of(beginWord);
        Set<String> far = Set.of(endWord);
        wordDict.remove(beginWord);
        wordDict.remove(endWord);
        // Invariant: a step from `near` to `far` would complete a shortest ladder of `length` words.
        for (int length = 2; !near.isEmpty(); length++) {
            Set<String> next = new HashSet<>();
            // Trap: finish the level before changing sides. Turns by word can miss the shortest.
            for (String word : near) {
                char[] letters = word.toCharArray();
                for (int position = 0; position < letters.length; position++) {
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        letters[position] = letter;
                        String neighbour = new String(letters);
                        // Trap: ask the other side first. Its words have left the dictionary.
                        if (far.contains(neighbour)) {
                            return length;
                        }
                        if (wordDict.remove(neighbour)) {
                            next.add(neighbour);
                        }
                    }
                    letters[position] = word.charAt(position);
                }
            }
            // The smaller side goes next, since it costs less.
            boolean staysSmaller = next.size() <= far.size();
            near = staysSmaller ? next : far;
            far = staysSmaller ? far : next;
        }
        return 0;
    }
}
