//! A start word, an end word and a dictionary. A run of gene mutations is a ladder too.

mod draw;
mod experiments;
mod generate;
mod puzzle;
mod reasons;
mod recipes;
mod search;
mod shrink;
mod story;
mod validate;
mod word_graph;
pub mod word_list;

use super::declared::Declared;
use super::inspector::Flaw;
use super::kind::{Experiment, InputKind, Move, WrongAnswer};
use super::recipe::Recipe;
use super::rng::Rng;
use crate::model::picture::{Explanation, Proof};
use crate::model::{Input, Signature, Type, Value};
use crate::support::text::count;
use puzzle::{Puzzle, Rules, Words, alphabet};
use search::Search;

type Named = (&'static str, &'static dyn InputKind);

pub const ORIGINAL: Named = ("ladder-original", &Words { rules: Rules::Original, is_genes: false });
pub const MODERN: Named = ("ladder-modern", &Words { rules: Rules::Modern, is_genes: false });
pub const GENES: Named = ("genes", &Words { rules: Rules::Modern, is_genes: true });

fn explain(kind: Words, begin: &str, end: &str, words: Vec<&str>) -> Explanation {
    let dictionary_size = words.len();
    let search = Search::run(begin, end, words.into_iter(), kind.rules);
    let mut story = story::Story { kind, begin, end, dictionary_size, search };
    Explanation { lines: story.lines(), fields: story.fields(), picture: draw::picture(&mut story) }
}

impl InputKind for Words {
    fn unmet_need(&self, signature: &Signature) -> Option<&'static str> {
        let fits = matches!(&signature.parameters[..], [begin, end, words]
            if [&begin.kind, &end.kind] == [&Type::Str; 2]
                && words.kind.item() == Some(&Type::Str)
                && (2..=word_graph::MOST_LETTERS).contains(&alphabet(signature).len())
                && puzzle::lengths(signature).is_some_and(|l| *l.start() > 0 && *l.end() <= word_graph::LONGEST));
        let need = "two strings and a collection of strings, \
            with a length within 1 to 12 and an alphabet of 2 to 31 letters";
        (!fits).then_some(need)
    }

    fn flaws(&self, signature: &Signature, input: &[Value]) -> Vec<Flaw> {
        let mut flaws = Declared.flaws(signature, input);
        if flaws.iter().all(|flaw| flaw.fix.is_none()) {
            flaws.extend(validate::flaw(self.rules, signature, Puzzle::of(input)));
        }
        flaws
    }

    fn largest_size(&self, signature: &Signature) -> usize {
        Declared.largest_size(signature)
    }

    fn generate(&self, signature: &Signature, rng: &mut Rng, size: usize) -> Input {
        generate::puzzle(signature, self.rules, rng, size)
    }

    fn follow(
        &self,
        signature: &Signature,
        recipe: &Recipe,
        given: &[Option<Value>],
    ) -> Result<Input, String> {
        if given.iter().any(Option::is_some) {
            return Err(
                "`generate` already supplies the whole input: keep only one of the two".into()
            );
        }
        recipes::follow(signature, recipe)
    }

    /// Every search must go through all of a chain, and through both bushes or one.
    fn hard_shapes(&self, _: &Signature) -> Vec<&'static str> {
        vec!["chain", "bushes"]
    }

    fn hard_input(&self, signature: &Signature, shape: &str, size: usize) -> Option<Input> {
        let letters = *puzzle::lengths(signature)?.end();
        let recipe = serde_json::json!({"shape": shape, "size": size, "letters": letters});
        recipes::follow(signature, &serde_json::from_value(recipe).ok()?).ok()
    }

    fn simpler<'a>(&'a self, signature: &'a Signature, input: &'a [Value]) -> Vec<Move<'a>> {
        let mut moves = shrink::simpler(Puzzle::of(input), self.rules, alphabet(signature));
        moves.extend(Declared.simpler(signature, input));
        moves
    }

    fn describe_size(&self, _: &Signature, input: &[Value]) -> String {
        count(Puzzle::of(input).words.len(), self.nouns()[0])
    }

    fn reasons(&self, _: &Signature, wrong: &WrongAnswer) -> Vec<String> {
        reasons::reasons(self, Puzzle::of(wrong.input), wrong.expected, wrong.actual)
    }

    fn explain(&self, _: &Signature, input: &[Value], _: &Proof) -> Explanation {
        let puzzle = Puzzle::of(input);
        explain(*self, puzzle.begin, puzzle.end, puzzle.words().collect())
    }

    fn has_own_search(&self) -> bool {
        true
    }

    fn explain_word_list(&self, [begin, end]: [&str; 2], words: Vec<&str>) -> Option<Explanation> {
        Some(explain(*self, begin, end, words))
    }

    fn explain_arguments(&self, input: &[Value]) -> Option<Vec<String>> {
        let puzzle = Puzzle::of(input);
        let words = puzzle.words().collect::<Vec<&str>>().join(",");
        // Words on the command line are put in lower case.
        (!self.is_genes)
            .then(|| [puzzle.begin, puzzle.end, "--words", &words].map(String::from).into())
    }

    fn answers_with_paths(&self) -> bool {
        true
    }

    fn experiments(&self, signature: &Signature, input: &[Value]) -> Vec<Experiment> {
        experiments::design(self, signature, Puzzle::of(input))
    }

    fn no_answer(&self) -> Option<(i64, &'static str)> {
        Some(if self.is_genes { (-1, "there is no way") } else { (0, "there is no ladder") })
    }

    fn miscount(&self, offset: i64) -> Option<&'static str> {
        match (self.is_genes, offset) {
            (false, -1) => Some("it counts steps, and a ladder's length counts words"),
            (true, 1) => Some("it counts genes, and the answer counts mutations"),
            _ => None,
        }
    }
}
