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
    using Words = vector<string>;
    // For each word, the words of the level above that lead to it.
    using Parents = unordered_map<string, Words>;

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        // Modern rules: an end word that is not in the list gets no parent, and so no ladder.
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        Parents parents;
        Parents level{{beginWord, {}}};
        // Invariant: `parents` holds every level above `level`, with all of each word's parents.
        while (!level.empty() && !parents.count(endWord)) {
            // Trap: mark a level all at once. Any sooner, and a second parent would not find it.
            // This also takes out the start word, which may be in the list.
            for (const auto& entry : level) unvisited.erase(entry.first);
            parents.insert(level.begin(), level.end());
            level = levelBelow(level, unvisited);
        }
        vector<Words> ladders;
        Words path{endWord};
        if (parents.count(endWord)) walkBack(path, parents, beginWord, ladders);
        return ladders;
    }

private:
    static Parents levelBelow(const Parents& level, const unordered_set<string>& unvisited) {
        Parents below;
        for (const auto& entry : level) {
            string spelling = entry.first;
            for (char& letter : spelling) {
                const char original = letter;
                for (letter = 'a'; letter <= 'z'; ++letter) {
                    if (unvisited.count(spelling)) below[spelling].push_back(entry.first);
                }
                letter = original;
            }
        }
        return below;
    }

    static void walkBack(Words& path, const Parents& parents, const string& beginWord,
                         vector<Words>& ladders) {
        // Trap: the path runs from the end word to the start, so reverse it.
        if (path.back() == beginWord) ladders.emplace_back(path.rbegin(), path.rend());
        for (const string& parent : parents.at(path.back())) {
            path.push_back(parent);
            walkBack(path, parents, beginWord, ladders);
            path.pop_back();
        }
    }
};
