// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
#include <queue>
#include <string>
#include <unordered_set>
using namespace std;

class Solution {
public:
    int ladderLength(string beginWord, string endWord, unordered_set<string>& wordDict) {
        // The dictionary doubles as the set of words not yet reached. Under the original rules
        // the end word need not be in it, so we put it there.
        wordDict.insert(endWord);
        wordDict.erase(beginWord);
        queue<string> waiting({beginWord});
        // Invariant: here the queue holds the words that end a shortest ladder of `length` words.
        for (int length = 1; !waiting.empty(); ++length) {
            // Trap: read the size once. The queue grows as we go.
            for (size_t left = waiting.size(); left > 0; --left) {
                // Trap: take a copy. A reference would dangle after the pop.
                string word = waiting.front();
                waiting.pop();
                if (word == endWord) return length;
                for (char& letter : word) {
                    const char original = letter;
                    for (letter = 'a'; letter <= 'z'; ++letter) {
                        if (wordDict.erase(word)) waiting.push(word);
                    }
                    // Trap: put the letter back, or the next position starts from another word.
                    letter = original;
                }
            }
        }
        return 0;
    }
};
