// Breadth-first through buckets of words that differ in one position.
//
// Idea: hot, dot and lot all fit "*ot". A word's neighbours are the words in its L buckets.
// Time: O(n * L^2) for n words of L letters. Space: O(n * L^2).

function patternsOf(word: string): string[] {
    return Array.from(
        word,
        (_, position) => `${word.slice(0, position)}*${word.slice(position + 1)}`,
    );
}

function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
    // Trap: a plain object would already have the key "constructor", which can be a word.
    const buckets = new Map<string, string[]>();
    for (const word of wordList) {
        for (const pattern of patternsOf(word)) {
            const bucket = buckets.get(pattern);
            if (bucket) bucket.push(word);
            else buckets.set(pattern, [word]);
        }
    }

    // A loop over a Map also visits what is added meanwhile, so this is the queue as well.
    // Invariant: the lengths never fall from one entry to the next.
    const lengths = new Map([[beginWord, 1]]);
    for (const [word, length] of lengths) {
        for (const pattern of patternsOf(word)) {
            for (const neighbour of buckets.get(pattern) ?? []) {
                // Modern rules: an end word that is not in the list is in no bucket.
                if (neighbour === endWord) return length + 1;
                if (!lengths.has(neighbour)) lengths.set(neighbour, length + 1);
            }
            // All its words are now marked, so it need never be read again.
            buckets.delete(pattern);
        }
    }
    return 0;
}
