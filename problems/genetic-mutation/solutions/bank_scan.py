# Breadth-first, where a gene's neighbours are the genes of the bank one letter away.
#
# Idea: the bank has at most ten genes, so comparing with each is quicker than spelling mutations.
# Time: O(n^2) comparisons for n genes. Space: O(n).


def adjacent(a: str, b: str) -> bool:
    return sum(x != y for x, y in zip(a, b)) == 1


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: list[str]) -> int:
        unused = set(bank)
        level = {startGene}
        # Trap: start at 0. This problem counts steps, where Word Ladder counts words.
        mutations = 0
        # Invariant: `level` holds the genes that take exactly `mutations` mutations.
        while level:
            if endGene in level:
                return mutations
            # Trap: unlike a tree, genes can form a cycle. Use each only once.
            unused -= level
            level = {gene for gene in unused if any(adjacent(gene, parent) for parent in level)}
            mutations += 1
        return -1
