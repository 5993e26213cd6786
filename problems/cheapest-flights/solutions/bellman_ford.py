# Bellman-Ford for k + 1 rounds, each of which allows one more flight.
#
# Idea: the lowest prices with r flights follow from the lowest prices with r - 1.
# Time: O(k * (V + E)). Space: O(V).

OUT_OF_REACH = 10**9


class Solution:
    def findCheapestPrice(
        self, n: int, flights: list[list[int]], src: int, dst: int, k: int
    ) -> int:
        lowest = [OUT_OF_REACH] * n
        lowest[src] = 0
        # Invariant: after r rounds, `lowest` holds the lowest prices with at most r flights.
        for _ in range(k + 1):
            # Trap: read from a copy, or one round could take several flights in a row.
            before = lowest.copy()
            for origin, target, price in flights:
                lowest[target] = min(lowest[target], before[origin] + price)
            if lowest == before:
                break
        return -1 if lowest[dst] == OUT_OF_REACH else lowest[dst]
