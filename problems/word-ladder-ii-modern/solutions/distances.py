# Measure every word's distance from the end word, then walk downhill from the start.
#
# Idea: a step is on a shortest ladder exactly when it lowers the distance by one.
# Time: O(n^2 * L) for n words of L letters, plus the answer. Space: O(n^2) at worst.
from collections.abc import Iterator


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        # Modern rules: the end word must be in the list.
        if endWord not in wordList:
            return []
        # A set, since the start word may be in the list already.
        words = {beginWord, *wordList}
        distances = {endWord: 0}
        downhill: dict[str, list[str]] = {word: [] for word in words}
        # The list is its own queue: the loop also reaches what is appended to it.
        queue = [endWord]
        for word in queue:
            for other in words:
                if sum(a != b for a, b in zip(word, other)) != 1:
                    continue
                if other not in distances:
                    distances[other] = distances[word] + 1
                    queue.append(other)
                if distances[other] == distances[word] + 1:
                    downhill[other].append(word)

        # Trap: measure from one end and walk from the other. A walk that follows distances from
        # the start enters every dead end.
        def ladders_after(path: list[str]) -> Iterator[list[str]]:
            if path[-1] == endWord:
                yield path
            for word in downhill[path[-1]]:
                yield from ladders_after([*path, word])

        return list(ladders_after([beginWord]))
