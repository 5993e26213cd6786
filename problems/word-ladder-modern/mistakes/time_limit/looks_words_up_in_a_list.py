# `in` reads a list from end to end, and it is asked 260 times for each of 5,000 words.
# The clock is only here to end a run outside the judge.
from time import process_time


class Solution:
    def ladderLength(self, begin: str, end: str, words: list[str]) -> int:
        unreached, queue = words, deque([(begin, 1)])  # <- the mistake
        deadline = process_time() + 30
        while queue and process_time() < deadline:
            word, length = queue.popleft()
            if word == end:
                return length
            for i, letter in product(range(len(word)), ascii_lowercase):
                other = word[:i] + letter + word[i + 1 :]
                if other in unreached:
                    unreached.remove(other)
                    queue.append((other, length + 1))
        return 0
