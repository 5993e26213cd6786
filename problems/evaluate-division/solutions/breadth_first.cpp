// Breadth-first search for each query, multiplying the ratios along the way.
//
// Idea: a / b = v is an edge of weight v, and along a path everything cancels but the ends.
// Time: O(Q * (V + E)), for Q queries. Space: O(V + E).
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

class Solution {
public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        Graph graph;
        for (size_t i = 0; i < equations.size(); ++i) {
            graph[equations[i][0]][equations[i][1]] = values[i];
            graph[equations[i][1]][equations[i][0]] = 1 / values[i];
        }
        vector<double> results;
        for (const vector<string>& query : queries) {
            results.push_back(ratio(graph, query[0], query[1]));
        }
        return results;
    }

private:
    using Graph = unordered_map<string, unordered_map<string, double>>;

    // Trap: graph[name] would insert an unknown variable. On a const map it does not compile.
    double ratio(const Graph& graph, const string& numerator, const string& denominator) {
        // Trap: an unknown variable divided by itself gives -1, and not 1.
        if (graph.count(numerator) == 0) return -1.0;
        // Invariant: products[v] is numerator / v. Its keys are the visited set.
        unordered_map<string, double> products{{numerator, 1.0}};
        queue<string> waiting;
        for (waiting.push(numerator); !waiting.empty(); waiting.pop()) {
            const string variable = waiting.front();
            const double product = products.at(variable);
            if (variable == denominator) return product;
            for (const auto& [neighbour, weight] : graph.at(variable)) {
                if (products.emplace(neighbour, product * weight).second) waiting.push(neighbour);
            }
        }
        return -1.0;
    }
};
