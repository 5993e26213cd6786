# Breadth-first from 0000, with the dead ends marked as visited from the start.
#
# Idea: no list gives a code's neighbours, but there are only eight, and they can be worked out.
# Time: O(10^4 * 8). Space: O(10^4).


def turns(code: str) -> list[str]:
    # Adding 9 turns a wheel down, and takes 0 round to 9.
    return [
        code[:wheel] + str((int(code[wheel]) + turn) % 10) + code[wheel + 1 :]
        for wheel in range(4)
        for turn in (1, 9)
    ]


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        visited = set(deadends)
        # Trap: 0000 may be a dead end. Then the first level is empty.
        level = {"0000"} - visited
        count = 0
        # Invariant: `level` holds the codes that take exactly `count` turns.
        while level:
            # Trap: test before turning. The target may be 0000.
            if target in level:
                return count
            visited |= level
            level = {turned for code in level for turned in turns(code)} - visited
            count += 1
        return -1
