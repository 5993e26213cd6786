// Breadth-first, comparing each word with all those not yet reached.
//
// Idea: the definition, as it stands. It is slow, but quick enough in a compiled language.
// Time: O(n^2 * L) for n words of L letters. Space: O(n * L).
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        // Modern rules: only words of the list join a level, so an absent end word is never met.
        vector<string> level{beginWord};
        // Invariant: `wordList` holds the words that no ladder of `length` words reaches.
        for (int length = 1; !level.empty(); ++length) {
            vector<string> next;
            for (const string& word : level) {
                if (word == endWord) return length;
                // Trap: erasing from a vector while looping over it skips words. This moves the
                // neighbours to the back, and then takes them all at once.
                auto reached = partition(wordList.begin(), wordList.end(),
                                         [&](const string& other) { return !adjacent(word, other); });
                next.insert(next.end(), reached, wordList.end());
                wordList.erase(reached, wordList.end());
            }
            level = move(next);
        }
        return 0;
    }

private:
    // Trap: take references. Copying two strings for each pair costs more than comparing them.
    static bool adjacent(const string& a, const string& b) {
        int differences = 0;
        for (size_t i = 0; i < a.size() && differences < 2; ++i) differences += a[i] != b[i];
        return differences == 1;
    }
};
