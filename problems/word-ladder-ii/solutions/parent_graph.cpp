// Levels that record every parent, then a walk back from the end word.
//
// Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, unordered_set<string>& wordDict) {
        wordDict.insert(endWord);
        unordered_set<string> level{beginWord};
        // Invariant: every word above `level`, and in it, has all of its parents recorded.
        while (!level.empty() && !level.count(endWord)) {
            // Trap: mark a level all at once. Any sooner, and a second parent would not find it.
            // This also takes out the start word, which may be in the dictionary.
            for (const string& word : level) wordDict.erase(word);
            unordered_set<string> next;
            for (const string& parent : level) {
                for (size_t position = 0; position < parent.size(); ++position) {
                    string child = parent;
                    for (child[position] = 'a'; child[position] <= 'z'; ++child[position]) {
                        if (!wordDict.count(child)) continue;
                        parents[child].push_back(parent);
                        next.insert(child);
                    }
                }
            }
            level = move(next);
        }
        walkBack(endWord, beginWord);
        return ladders;
    }

private:
    void walkBack(const string& word, const string& beginWord) {
        path.push_back(word);
        // Trap: stop at the start word itself, not at "a word that the dictionary lacks".
        if (word == beginWord) ladders.emplace_back(path.rbegin(), path.rend());
        for (const string& parent : parents[word]) walkBack(parent, beginWord);
        path.pop_back();
    }

    unordered_map<string, vector<string>> parents;
    vector<string> path;
    vector<vector<string>> ladders;
};
