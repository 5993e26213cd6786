// Breadth-first from both ends, always growing the smaller side.
//
// Idea: two searches of half the depth reach far fewer words than one search of the whole depth.
// Time: O(n * 26 * L^2) for n words of L letters, and mostly much less. Space: O(n * L).

function* spellings(word: string): Generator<string> {
    for (let position = 0; position < word.length; position++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
            if (letter !== word[position])
                yield word.slice(0, position) + letter + word.slice(position + 1);
        }
    }
}

function ladderLength(beginWord: string, endWord: string, wordDict: Set<string>): number {
    if (beginWord === endWord) return 1;
    // Original rules: the end word starts a side, whether or not the dictionary has it.
    let near = new Set([beginWord]);
    let far = new Set([endWord]);
    wordDict.delete(beginWord);
    wordDict.delete(endWord);
    // Invariant: a step from `near` to `far` would complete a ladder of `length` words.
    for (let length = 2; near.size > 0; length++) {
        // Trap: a Set has a `size`. Its `length` is undefined, which is never greater or less.
        if (near.size > far.size) [near, far] = [far, near];
        const nextLevel = new Set<string>();
        for (const word of near) {
            for (const spelling of spellings(word)) {
                // Trap: look at the other side first. Its words have left the dictionary.
                if (far.has(spelling)) return length;
                if (wordDict.delete(spelling)) nextLevel.add(spelling);
            }
        }
        near = nextLevel;
    }
    return 0;
}
