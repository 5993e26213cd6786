// Levels that record every parent, then a walk back from the end word.
//
// Idea: the search keeps words, not paths. Every walk back arrives, so no work is wasted.
// Time: O(n * 26 * L^2) for n words of L letters, plus the answer. Space: O(n * L), plus parents.
package main

func findLadders(beginWord string, endWord string, wordDict map[string]bool) [][]string {
	// Original rules: the end word need not be in the dictionary, so we put it there.
	unreached := map[string]bool{endWord: true}
	for word := range wordDict {
		unreached[word] = true
	}
	parents := map[string][]string{}
	level := []string{beginWord}
	// Invariant: every word above `level`, and in it, has all of its parents recorded.
	for len(level) > 0 && parents[endWord] == nil {
		// Trap: mark a level all at once. Any sooner, and a second parent would not find it.
		// This also takes out the start word, which may be among the words.
		for _, word := range level {
			delete(unreached, word)
		}
		var nextLevel []string
		for _, word := range level {
			for _, neighbour := range oneLetterAway(word, unreached) {
				if parents[neighbour] == nil {
					nextLevel = append(nextLevel, neighbour)
				}
				parents[neighbour] = append(parents[neighbour], word)
			}
		}
		level = nextLevel
	}
	return walkBack(beginWord, []string{endWord}, parents, nil)
}

// walkBack adds every ladder that ends with `path`, which is written from the end word backwards.
func walkBack(beginWord string, path []string, parents map[string][]string, ladders [][]string) [][]string {
	word := path[len(path)-1]
	if word == beginWord {
		// Trap: keep a copy. Other branches append to the same array, and would overwrite it.
		ladder := make([]string, len(path))
		for index, step := range path {
			ladder[len(path)-1-index] = step
		}
		return append(ladders, ladder)
	}
	for _, parent := range parents[word] {
		ladders = walkBack(beginWord, append(path, parent), parents, ladders)
	}
	return ladders
}

// oneLetterAway spells each word that differs from this one in a letter, and keeps those in the set.
func oneLetterAway(word string, words map[string]bool) []string {
	var found []string
	letters := []byte(word)
	for position, original := range letters {
		// Trap: a loop that stops before z misses every step to that letter.
		for letter := byte('a'); letter <= 'z'; letter++ {
			letters[position] = letter
			// Go looks up a converted slice of bytes without copying it.
			if letter != original && words[string(letters)] {
				found = append(found, string(letters))
			}
		}
		// Trap: put the letter back, or the next position starts from another word.
		letters[position] = original
	}
	return found
}
