# Breadth-first through buckets of words that match one pattern, such as h*t.
#
# Idea: two words are neighbours exactly when blanking one position makes them equal.
# Time: O(n * L^2) for n words of L letters. Space: the same, for the patterns.
from collections import defaultdict, deque


def patterns(word: str) -> list[str]:
    # Trap: keep a mark where the letter was. Without it, ab and ba share the pattern "a".
    return [word[:position] + "*" + word[position + 1 :] for position in range(len(word))]


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        # Modern rules: an end word that is not in the list is in no bucket, and is never found.
        buckets: defaultdict[str, list[str]] = defaultdict(list)
        for word in wordList:
            for pattern in patterns(word):
                buckets[pattern].append(word)

        # Invariant: `lengths` holds the shortest ladder to each word that has been queued.
        lengths = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for pattern in patterns(word):
                # The first visit reaches all of a bucket, so it is never needed again.
                for neighbour in buckets.pop(pattern, []):
                    if neighbour not in lengths:
                        lengths[neighbour] = lengths[word] + 1
                        queue.append(neighbour)
        return lengths.get(endWord, 0)
