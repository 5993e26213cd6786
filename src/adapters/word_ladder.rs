use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_dict: HashSet<String>) -> i32 {
        // Original rules: the end word need not be in the dictionary, so we put it there.
        // If it was there already the search sees it twice, which does no harm.
        let words = word_dict.into_iter().chain([end_word.clone()]);
        shortest_length(&begin_word, &end_word, words)
    }
}
