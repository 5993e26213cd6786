// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        // Modern rules: only words of the list join a level, so an absent end word is never met.
        unordered_set<string> unvisited(wordList.begin(), wordList.end());
        unvisited.erase(beginWord);
        vector<string> level{beginWord};
        // Invariant: `level` holds every word that ends a shortest ladder of `length` words.
        for (int length = 1; !level.empty(); ++length) {
            vector<string> next;
            for (const string& word : level) {
                if (word == endWord) return length;
                string spelling = word;
                for (size_t position = 0; position < word.size(); ++position) {
                    for (char letter = 'a'; letter <= 'z'; ++letter) {
                        spelling[position] = letter;
                        // Trap: mark it now. If that waits, it is queued once for each parent.
                        if (unvisited.erase(spelling)) next.push_back(spelling);
                    }
                    // Trap: put the letter back, or the next position starts from another word.
                    spelling[position] = word[position];
                }
            }
            level.swap(next);
        }
        return 0;
    }
};
