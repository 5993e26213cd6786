// Measure every word's distance from the end word, then walk downhill from the start.
//
// Idea: a step is on a shortest ladder exactly when it lowers the distance by one.
// Time: O(n^2 * L) for n words of L letters, plus the answer. Space: O(n^2) at worst.
#include <algorithm>
#include <functional>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        auto idOf = [&](const string& word) -> size_t {
            return find(wordList.begin(), wordList.end(), word) - wordList.begin();
        };
        // Modern rules: the end word must be in the list.
        if (idOf(endWord) == wordList.size()) return {};
        // Trap: add the start word only if it is missing. Two copies would repeat ladders.
        if (idOf(beginWord) == wordList.size()) wordList.push_back(beginWord);

        vector<int> distance(wordList.size(), -1);
        vector<vector<size_t>> downhill(wordList.size());
        vector<size_t> queue{idOf(endWord)};
        distance[queue[0]] = 0;
        for (size_t next = 0; next < queue.size(); ++next) {
            const size_t id = queue[next];
            const string& word = wordList[id];
            for (size_t other = 0; other < wordList.size(); ++other) {
                if (inner_product(word.begin(), word.end(), wordList[other].begin(), 0, plus<>(), not_equal_to<>()) != 1) {
                    continue;
                }
                if (distance[other] < 0) {
                    distance[other] = distance[id] + 1;
                    queue.push_back(other);
                }
                if (distance[other] == distance[id] + 1) downhill[other].push_back(id);
            }
        }

        // Trap: measure from one end and walk from the other. A walk that follows distances from
        // the start enters every dead end.
        vector<vector<string>> ladders;
        vector<string> path;
        function<void(size_t)> descend = [&](size_t id) {
            path.push_back(wordList[id]);
            if (distance[id] == 0) ladders.push_back(path);
            for (size_t lower : downhill[id]) descend(lower);
            path.pop_back();
        };
        descend(idOf(beginWord));
        return ladders;
    }
};
