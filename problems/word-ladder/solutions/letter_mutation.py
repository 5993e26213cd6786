# Breadth-first by levels, trying a to z in each position.
#
# Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
# Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordDict: set[str]) -> int:
        # Original rules: the end word need not be in the dictionary, so we put it there.
        unreached = (wordDict | {endWord}) - {beginWord}
        level = [beginWord]
        length = 1
        # Invariant: `level` holds every word that ends a shortest ladder of `length` words.
        while level:
            if endWord in level:
                return length
            next_level = []
            for word in level:
                for position in range(len(word)):
                    before, after = word[:position], word[position + 1 :]
                    for letter in ascii_lowercase:
                        neighbour = before + letter + after
                        if neighbour in unreached:
                            # Trap: mark it now. If that waits, it is queued once for each parent.
                            unreached.remove(neighbour)
                            next_level.append(neighbour)
            level = next_level
            length += 1
        return 0
