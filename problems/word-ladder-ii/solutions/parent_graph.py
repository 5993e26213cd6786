# Levels that record every parent, then a walk back from the end word.
#
# Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
# Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
from collections.abc import Iterator
from string import ascii_lowercase


def spellings(word: str) -> Iterator[str]:
    for position in range(len(word)):
        for letter in ascii_lowercase:
            yield word[:position] + letter + word[position + 1 :]


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordDict: set[str]) -> list[list[str]]:
        # Trap: the start word may be in the dictionary. Left there, it would get a parent.
        unreached = (wordDict | {endWord}) - {beginWord}
        parents: dict[str, list[str]] = {}
        level = {beginWord}
        # Invariant: every word above `level`, and in it, has all of its parents recorded.
        while level and endWord not in level:
            found: dict[str, list[str]] = {}
            for word in level:
                for neighbour in unreached.intersection(spellings(word)):
                    found.setdefault(neighbour, []).append(word)
            # Trap: mark the words only now. Any sooner, and a second parent would not find them.
            level = set(found)
            unreached -= level
            parents.update(found)

        # All the ladders have one length, so they arrive at the start together.
        ladders = [[endWord]] if level else []
        while ladders and ladders[0][0] != beginWord:
            ladders = [[parent, *ladder] for ladder in ladders for parent in parents[ladder[0]]]
        return ladders
