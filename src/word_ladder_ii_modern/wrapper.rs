impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        // Modern rules: the end word must be in the list, which is what the search assumes.
        shortest_ladders(&begin_word, &end_word, word_list.into_iter())
    }
}
