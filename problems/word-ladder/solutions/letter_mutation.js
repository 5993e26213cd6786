// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {Set<string>} wordDict
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordDict) {
    // Original rules: the end word need not be in the dictionary, so we put it there.
    wordDict.add(endWord);
    // From here on, the dictionary holds the words that have not been reached.
    wordDict.delete(beginWord);
    let level = [beginWord];
    // Invariant: `level` holds every word that ends a shortest ladder of `length` words.
    for (let length = 1; level.length > 0; length++) {
        if (level.includes(endWord)) return length;
        const nextLevel = [];
        for (const word of level) {
            for (let position = 0; position < word.length; position++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const neighbour = word.slice(0, position) + letter + word.slice(position + 1);
                    // Trap: mark it now. If that waits, it is queued once for each parent.
                    if (wordDict.delete(neighbour)) nextLevel.push(neighbour);
                }
            }
        }
        level = nextLevel;
    }
    return 0;
};
