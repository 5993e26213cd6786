// Breadth-first, trying each of the four letters in each position.
//
// Idea: a gene has only 24 mutations. Spell each one, and look it up in the bank.
// Time: O(n * 32) look-ups for n genes. Space: O(n).
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        set<string> unused(bank.begin(), bank.end());
        // Invariant: the counts in the queue never fall, so a gene is first met by a shortest way.
        queue<pair<string, int>> waiting;
        for (waiting.emplace(startGene, 0); !waiting.empty(); waiting.pop()) {
            const auto [gene, mutations] = waiting.front();
            if (gene == endGene) return mutations;
            for (size_t position = 0; position < gene.size(); ++position) {
                // A fresh copy for each position, so there is no letter to put back.
                string mutated = gene;
                for (char letter : {'A', 'C', 'G', 'T'}) {
                    mutated[position] = letter;
                    // Trap: genes can form a cycle. Erasing one marks it as visited.
                    if (unused.erase(mutated)) waiting.emplace(mutated, mutations + 1);
                }
            }
        }
        return -1;
    }
};
