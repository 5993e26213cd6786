# Levels that record every parent, then a walk back from the end word.
#
# Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
# Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
from collections import defaultdict
from itertools import product
from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        # Modern rules: an end word that is not in the list gets no parent, and so no ladder.
        unvisited = set(wordList)
        parents: defaultdict[str, list[str]] = defaultdict(list)
        level = {beginWord}
        # Invariant: every word above `level`, and in it, has all of its parents recorded.
        while level and endWord not in level:
            # Trap: mark a level all at once. Any sooner, and a second parent would not find it.
            # This also takes out the start word, which may be in the list.
            unvisited -= level
            next_level = set()
            for word, position, letter in product(level, range(len(endWord)), ascii_lowercase):
                child = word[:position] + letter + word[position + 1 :]
                if child in unvisited:
                    parents[child].append(word)
                    next_level.add(child)
            level = next_level

        ladders: list[list[str]] = []
        path: list[str] = []

        def walk_back(word: str) -> None:
            path.append(word)
            if word == beginWord:
                # Trap: add a reversed copy. The path itself is about to change.
                ladders.append(path[::-1])
            for parent in parents[word]:
                walk_back(parent)
            path.pop()

        walk_back(endWord)
        return ladders
