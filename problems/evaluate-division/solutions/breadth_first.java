// Breadth-first search for each query, multiplying the ratios along the way.
//
// Idea: a / b = v is an edge of weight v, and along a path everything cancels but the ends.
// Time: O(Q * (V + E)), for Q queries. Space: O(V + E).
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    public double[] calcEquation(
            List<List<String>> equations, double[] values, List<List<String>> queries) {
        Map<String, Map<String, Double>> graph = new HashMap<>();
        for (int i = 0; i < values.length; i++) {
            String a = equations.get(i).get(0), b = equations.get(i).get(1);
            graph.computeIfAbsent(a, name -> new HashMap<>()).put(b, values[i]);
            graph.computeIfAbsent(b, name -> new HashMap<>()).put(a, 1 / values[i]);
        }
        double[] results = new double[queries.size()];
        for (int i = 0; i < results.length; i++) {
            results[i] = ratio(graph, queries.get(i).get(0), queries.get(i).get(1));
        }
        return results;
    }

    private double ratio(Map<String, Map<String, Double>> graph, String numerator, String denominator) {
        // Trap: an unknown variable divided by itself gives -1, and not 1.
        if (!graph.containsKey(numerator)) {
            return -1.0;
        }
        // Invariant: `products` maps v to numerator / v. Its keys are the visited set.
        Map<String, Double> products = new HashMap<>(Map.of(numerator, 1.0));
        Queue<String> queue = new ArrayDeque<>(List.of(numerator));
        while (!queue.isEmpty()) {
            String variable = queue.remove();
            // Trap: == would ask whether they are one object, and not whether they read the same.
            if (variable.equals(denominator)) {
                return products.get(variable);
            }
            for (Map.Entry<String, Double> edge : graph.get(variable).entrySet()) {
                if (!products.containsKey(edge.getKey())) {
                    products.put(edge.getKey(), products.get(variable) * edge.getValue());
                    queue.add(edge.getKey());
                }
            }
        }
        return -1.0;
    }
}
