// Distances from the start word, then a walk back that comes one step nearer each time.
//
// Idea: a word's parents are its neighbours that are one step nearer, so no parent need be stored.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus paths.

function* spellings(word: string): Generator<string> {
    for (let position = 0; position < word.length; position++) {
        for (const letter of "abcdefghijklmnopqrstuvwxyz") {
            if (letter !== word[position])
                yield word.slice(0, position) + letter + word.slice(position + 1);
        }
    }
}

function findLadders(beginWord: string, endWord: string, wordList: string[]): string[][] {
    // Modern rules: an end word that is not in the list never gets a distance.
    const words = new Set(wordList);
    // A loop over a Map also visits what is added meanwhile, so this is the queue as well.
    const distances = new Map([[beginWord, 0]]);
    for (const [word, distance] of distances) {
        // Invariant: once the end word is found, every nearer word has its distance.
        if (distances.has(endWord)) break;
        for (const spelling of spellings(word)) {
            // Trap: ask `has`. The start word's distance is 0, which `get` would make look absent.
            if (words.has(spelling) && !distances.has(spelling))
                distances.set(spelling, distance + 1);
        }
    }

    // Trap: walk from the end. From the start, most walks would lead to words that are not the end.
    const known = new Map([[beginWord, [[beginWord]]]]);
    const laddersTo = (word: string, distance: number): string[][] => {
        let ladders = known.get(word);
        if (!ladders) {
            const parents = [...spellings(word)].filter(
                (other) => distances.get(other) === distance - 1,
            );
            ladders = parents.flatMap((parent) => laddersTo(parent, distance - 1));
            ladders = ladders.map((ladder) => [...ladder, word]);
            known.set(word, ladders);
        }
        return ladders;
    };
    const steps = distances.get(endWord);
    return steps === undefined ? [] : laddersTo(endWord, steps);
}
