# It takes the least over all routes, but a word used on a long route is lost to a short one.
def adjacent(a: str, b: str) -> bool:
    return sum(x != y for x, y in zip(a, b)) == 1


class Solution:
    def ladderLength(self, begin: str, end: str, words: list[str]) -> int:
        used = {begin}

        def shortest(word: str) -> float:
            best = 1 if word == end else inf
            for other in words:
                if word != end and other not in used and adjacent(word, other):
                    used.add(other)  # <- the mistake
                    best = min(best, 1 + shortest(other))
            return best

        length = shortest(begin)
        return 0 if length == inf else length
