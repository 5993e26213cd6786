// Breadth-first over the codes as the numbers 0 to 9999.
//
// Idea: an array indexed by code is the dead ends, the visited mark and the count, all in one.
// Time: O(10^4 * 8). Space: O(10^4).
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        constexpr int UNVISITED = -1, DEAD = -2;
        vector<int> turns(10000, UNVISITED);
        for (const string& code : deadends) turns[stoi(code)] = DEAD;
        // Trap: the lock may be jammed before the first turn.
        if (turns[0] == DEAD) return -1;
        turns[0] = 0;
        // Invariant: the queue is in order of turns, so a code is first met by a shortest way.
        vector<int> queue{0};
        for (size_t next = 0; next < queue.size(); ++next) {
            const int code = queue[next];
            for (int wheel : {1, 10, 100, 1000}) {
                const int digit = code / wheel % 10;
                // Trap: (digit - 1) % 10 is -1 in C++. Adding 9 turns the wheel down.
                for (int turn : {1, 9}) {
                    const int turned = code + ((digit + turn) % 10 - digit) * wheel;
                    if (turns[turned] != UNVISITED) continue;
                    turns[turned] = turns[code] + 1;
                    queue.push_back(turned);
                }
            }
        }
        return turns[stoi(target)];
    }
};
