# A few prints do no harm. This one shows the whole dictionary for every spelling.
# The clock is only here to end a run outside the judge.
from time import process_time


class Solution:
    def ladderLength(self, begin: str, end: str, words: list[str]) -> int:
        unreached, queue = set(words), deque([(begin, 1)])
        deadline = process_time() + 30
        while queue and process_time() < deadline:
            word, length = queue.popleft()
            if word == end:
                return length
            for i, letter in product(range(len(word)), ascii_lowercase):
                other = word[:i] + letter + word[i + 1 :]
                print(other, words)  # <- the mistake
                if other in unreached:
                    unreached.remove(other)
                    queue.append((other, length + 1))
        return 0
