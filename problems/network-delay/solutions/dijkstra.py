# Dijkstra's algorithm: a min-heap hands out the arrivals from earliest to latest.
#
# Idea: no delay is negative, so nothing can beat the earliest arrival in the heap.
# Time: O(V + E log E). Space: O(V + E).
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        edges_from: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
        for source, target, delay in times:
            edges_from[source].append((target, delay))
        settled: set[int] = set()
        # Trap: the time comes first, because tuples are ordered by their first item.
        arrivals = [(0, k)]
        # Invariant: vertices are settled in order of their earliest time.
        while arrivals:
            time, vertex = heappop(arrivals)
            if vertex in settled:
                continue
            # Trap: settle a vertex when it is popped. A faster route may follow a push.
            settled.add(vertex)
            if len(settled) == n:
                return time
            for target, delay in edges_from[vertex]:
                if target not in settled:
                    heappush(arrivals, (time + delay, target))
        return -1
