# Breadth-first search, a level at a time, in which each vertex is a whole board.
#
# Idea: flattened into a tuple, a board can go in a visited set, and there are only 720 of them.
# Time: O(V + E), for the V = 360 boards in reach. Space: O(V).

SOLVED = (1, 2, 3, 4, 5, 0)
# Trap: cells 2 and 3 are next to each other in the tuple, but not in the tray.
BESIDE = ((1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4))


def slides(tiles: tuple[int, ...]) -> list[tuple[int, ...]]:
    gap = tiles.index(0)
    boards = []
    for cell in BESIDE[gap]:
        moved = list(tiles)
        moved[gap], moved[cell] = moved[cell], 0
        boards.append(tuple(moved))
    return boards


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        level = {tuple(board[0] + board[1])}
        visited: set[tuple[int, ...]] = set()
        moves = 0
        # Invariant: `level` holds the boards that take exactly `moves` moves to reach.
        while level:
            # Trap: test before moving. The board may start solved.
            if SOLVED in level:
                return moves
            visited |= level
            level = {moved for tiles in level for moved in slides(tiles)} - visited
            moves += 1
        return -1
