impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        // Modern rules: the end word must be in the list, which is what the search assumes.
        shortest_length(&begin_word, &end_word, word_list.into_iter())
    }
}
