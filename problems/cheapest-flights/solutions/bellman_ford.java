// Bellman-Ford for k + 1 rounds, each of which allows one more flight.
//
// Idea: the lowest prices with r flights follow from the lowest prices with r - 1.
// Time: O(k * (V + E)). Space: O(V).
import java.util.Arrays;

class Solution {
    // Trap: Integer.MAX_VALUE plus a price wraps round to a negative number.
    private static final int OUT_OF_REACH = Integer.MAX_VALUE / 2;

    public int findCheapestPrice(int n, int[][] flights, int src, int dst, int k) {
        int[] lowest = new int[n];
        Arrays.fill(lowest, OUT_OF_REACH);
        lowest[src] = 0;
        // Invariant: after r rounds, `lowest` holds the lowest prices with at most r flights.
        for (int round = 0; round <= k; round++) {
            // Trap: read from a copy, or one round could take several flights in a row.
            int[] before = lowest.clone();
            for (int[] flight : flights) {
                int from = flight[0], to = flight[1], price = flight[2];
                lowest[to] = Math.min(lowest[to], before[from] + price);
            }
        }
        return lowest[dst] == OUT_OF_REACH ? -1 : lowest[dst];
    }
}
