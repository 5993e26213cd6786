// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
    // Trap: `includes` on the array would read all of it for every spelling.
    const unvisited = new Set(wordList);
    // Modern rules: the end word must be in the list.
    if (!unvisited.has(endWord)) return 0;
    unvisited.delete(beginWord);
    let level = [beginWord];
    // Trap: start at 1. A length counts words, not steps.
    // Invariant: `level` holds the words that end a shortest ladder of `length` words.
    for (let length = 1; level.length > 0; length++) {
        // An array for each level needs no `shift`, which may move every other item.
        const nextLevel = [];
        for (const word of level) {
            if (word === endWord) return length;
            for (let position = 0; position < word.length; position++) {
                // Trap: a string cannot be changed, and `word[position] = letter` does nothing.
                const head = word.slice(0, position);
                const tail = word.slice(position + 1);
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const spelling = head + letter + tail;
                    // `delete` says whether it was there, so it both tests and marks.
                    if (unvisited.delete(spelling)) nextLevel.push(spelling);
                }
            }
        }
        level = nextLevel;
    }
    return 0;
};
