# Breadth-first by levels, trying a to z in each position.
#
# Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
# Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        # Trap: `in` on the list would read all of it for every spelling.
        unvisited = set(wordList) - {beginWord}
        # Modern rules: the end word must be in the list.
        if endWord not in unvisited:
            return 0
        queue = deque([beginWord])
        # Trap: start at 1. A length counts words, not steps.
        length = 1
        # Invariant: here the queue holds the words that end a shortest ladder of `length` words.
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == endWord:
                    return length
                for position in range(len(word)):
                    # Each spelling is a new string, so there is no letter to put back.
                    head, tail = word[:position], word[position + 1 :]
                    for letter in ascii_lowercase:
                        if (spelling := head + letter + tail) in unvisited:
                            unvisited.remove(spelling)
                            queue.append(spelling)
            length += 1
        return 0
