// Breadth-first, where a gene's neighbours are the genes of the bank one letter away.
//
// Idea: the bank has at most ten genes, so comparing with each is quicker than spelling mutations.
// Time: O(n^2) comparisons for n genes. Space: O(n).
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        set<string> visited{startGene};
        vector<string> level{startGene};
        // Invariant: `level` holds the genes that take exactly `mutations` mutations.
        for (int mutations = 0; !level.empty(); ++mutations) {
            vector<string> next;
            for (const string& gene : level) {
                if (gene == endGene) return mutations;
                for (const string& other : bank) {
                    // Trap: genes can form a cycle, so skip every visited gene, not only the last.
                    if (adjacent(gene, other) && visited.insert(other).second) next.push_back(other);
                }
            }
            level.swap(next);
        }
        // Trap: here "no path" is -1. In Word Ladder it is 0.
        return -1;
    }

private:
    static bool adjacent(const string& a, const string& b) {
        int differences = 0;
        for (size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i];
        return differences == 1;
    }
};
