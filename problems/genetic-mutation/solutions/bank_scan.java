// Breadth-first, where a gene's neighbours are the genes of the bank one letter away.
//
// Idea: the bank has at most ten genes, so comparing with each is quicker than spelling mutations.
// Time: O(n^2) comparisons for n genes. Space: O(n).
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;

class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        // Invariant: a gene is in the map once it has been queued, with its fewest mutations.
        Map<String, Integer> mutations = new HashMap<>(Map.of(startGene, 0));
        Queue<String> queue = new ArrayDeque<>(mutations.keySet());
        while (!queue.isEmpty()) {
            String gene = queue.remove();
            for (String other : bank) {
                long differences = IntStream.range(0, 8).filter(i -> gene.charAt(i) != other.charAt(i)).count();
                // Trap: genes can form a cycle, so skip every visited gene, not only the last.
                if (differences == 1 && !mutations.containsKey(other)) {
                    mutations.put(other, mutations.get(gene) + 1);
                    queue.add(other);
                }
            }
        }
        // Trap: here "no way" is -1. In Word Ladder it is 0.
        return mutations.getOrDefault(endGene, -1);
    }
}
