# That is the modern rule. Under the original one the end word need not be in the dictionary.
class Solution:
    def ladderLength(self, begin: str, end: str, words: set[str]) -> int:
        unreached, queue = words, deque([(begin, 1)])  # <- the mistake: no words.add(end)
        while queue:
            word, length = queue.popleft()
            if word == end:
                return length
            for i, letter in product(range(len(word)), ascii_lowercase):
                other = word[:i] + letter + word[i + 1 :]
                if other in unreached:
                    unreached.remove(other)
                    queue.append((other, length + 1))
        return 0
