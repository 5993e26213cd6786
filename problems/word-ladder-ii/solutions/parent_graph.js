// Levels that record every parent, then a walk back from the end word.
//
// Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {Set<string>} wordDict
 * @return {string[][]}
 */
var findLadders = function (beginWord, endWord, wordDict) {
    // Original rules: the end word need not be in the dictionary, so we put it there.
    const unreached = wordDict.add(endWord);
    // Trap: the start word may be among the words. Left there, it would get a parent.
    unreached.delete(beginWord);
    /** @type {Map<string, string[]>} */
    const parents = new Map([[beginWord, []]]);
    let level = new Set([beginWord]);
    // Invariant: every word above `level`, and in it, has all of its parents recorded.
    while (level.size > 0 && !level.has(endWord)) {
        const nextLevel = new Set();
        for (const word of level) {
            for (let position = 0; position < word.length; position++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const neighbour = word.slice(0, position) + letter + word.slice(position + 1);
                    if (!unreached.has(neighbour)) continue;
                    if (!nextLevel.has(neighbour)) parents.set(neighbour, []);
                    parents.get(neighbour)?.push(word);
                    nextLevel.add(neighbour);
                }
            }
        }
        // Trap: mark the words only now. Any sooner, and a second parent would not find them.
        for (const word of nextLevel) unreached.delete(word);
        level = nextLevel;
    }

    /** @type {string[][]} */
    const ladders = [];
    /** @type {string[]} */
    const path = [];
    /** @param {string} word */
    const walkBack = (word) => {
        path.push(word);
        // Trap: copy the path. `reverse` works in place, and the walk is still using it.
        if (word === beginWord) ladders.push([...path].reverse());
        for (const parent of parents.get(word) ?? []) walkBack(parent);
        path.pop();
    };
    walkBack(endWord);
    return ladders;
};
