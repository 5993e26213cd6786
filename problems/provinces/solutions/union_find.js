// Union-find: start with a province for each city, and merge along every road.
//
// Idea: each merge of two different provinces leaves one fewer.
// Time: O(n^2 log n) for n cities, and close to O(n^2) in practice. Space: O(n).

/**
 * @param {number[][]} isConnected
 * @return {number}
 */
var findCircleNum = function (isConnected) {
    // Invariant: two cities are in one province exactly when their parents lead to one root.
    const parents = [...isConnected.keys()];
    /** @param {number} city */
    const rootOf = (city) => {
        while (parents[city] !== city) {
            // Pointing at the grandparent halves the path for the next search.
            parents[city] = parents[parents[city]];
            city = parents[city];
        }
        return city;
    };

    let provinces = isConnected.length;
    for (let city = 0; city < isConnected.length; city++) {
        // The matrix is symmetric, so half of it is enough.
        for (let other = 0; other < city; other++) {
            if (isConnected[city][other] === 1 && rootOf(city) !== rootOf(other)) {
                // Trap: link the roots. Linking the city itself would tear it from its province.
                parents[rootOf(city)] = rootOf(other);
                provinces -= 1;
            }
        }
    }
    return provinces;
};
