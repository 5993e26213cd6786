// Breadth-first by levels, trying a to z in each position.
//
// Idea: a word has only 25 * L possible neighbours. Spell each one, and look it up in a set.
// Time: O(n * 26 * L^2) for n words of L letters. Space: O(n * L).
package main

func ladderLength(beginWord string, endWord string, wordDict map[string]bool) int {
	// Original rules: the end word need not be in the dictionary, so we put it there.
	unreached := map[string]bool{endWord: true}
	for word := range wordDict {
		unreached[word] = true
	}
	delete(unreached, beginWord)
	level := []string{beginWord}
	// Trap: start at 1. A length counts words, not steps.
	// Invariant: `level` holds every word that ends a shortest ladder of `length` words.
	for length := 1; len(level) > 0; length++ {
		var nextLevel []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			for _, neighbour := range oneLetterAway(word, unreached) {
				// Trap: mark it now. If that waits, it is queued once for each parent.
				delete(unreached, neighbour)
				nextLevel = append(nextLevel, neighbour)
			}
		}
		level = nextLevel
	}
	return 0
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
