// The walk back takes "a word that the dictionary lacks" to mean the start word. When the start
// word is in the dictionary the walk does not stop there: it loses the ladder, or goes round in a
// circle and writes past its array.
class Solution {
public:
    vector<vector<string>> findLadders(string begin, string end, unordered_set<string>& dict) {
        dict.insert(end);
        for (const string& word : dict) parents[word];
        for (set<string> level{begin}; !level.empty() && parents[end].empty(); ++length) {
            set<string> next;
            for (const string& word : level) {
                for (const string& other : dict) {
                    if (inner_product(word.begin(), word.end(), other.begin(), 0, plus<>(), not_equal_to<>()) == 1) {
                        parents[other].push_back(word);
                        next.insert(other);
                    }
                }
            }
            for (const string& word : next) dict.erase(word);
            level = next;
        }
        vector<string> path(length);
        walkBack(end, length - 1, path);
        return ladders;
    }

private:
    void walkBack(const string& word, int place, vector<string>& path) {
        path[place] = word;
        if (!parents.count(word)) return ladders.push_back(path);  // <- the mistake
        for (const string& parent : parents[word]) walkBack(parent, place - 1, path);
    }

    int length = 1;
    map<string, vector<string>> parents;
    vector<vector<string>> ladders;
};
