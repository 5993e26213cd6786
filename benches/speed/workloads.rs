//! The benchmark's own inputs. Each has its end word in its list.

use std::collections::{BTreeSet, HashSet};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

pub struct Workload {
    /// One block, a word a line. A million lasting allocations would scatter every later copy.
    pub list: String,
    pub size: usize,
    /// Starts and ends.
    pub pairs: Vec<(String, String)>,
}

impl Workload {
    pub fn words(&self) -> Vec<String> {
        let mut words: Vec<String> = Vec::with_capacity(self.size);
        words.extend(self.list.lines().map(String::from));
        words
    }
}

struct Maker {
    rng: Pcg64Mcg,
    words: Vec<Vec<u8>>,
}

pub fn adjacent(a: &[u8], b: &[u8]) -> bool {
    a.iter().zip(b).filter(|(x, y)| x != y).take(2).count() == 1
}

impl Maker {
    fn new() -> Self {
        Self { rng: Pcg64Mcg::new(127), words: Vec::new() }
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.rng.next_u64() % bound as u64) as usize
    }

    fn letter(&mut self) -> u8 {
        b'a' + self.below(26) as u8
    }

    /// Adds `group` if its words are new, and touch no older word but `from`.
    fn attach(&mut self, from: &[u8], group: &[Vec<u8>]) -> bool {
        let clashes = |new: &Vec<u8>| {
            self.words.iter().any(|old| old == new || (old != from && adjacent(old, new)))
        };
        let fits = !group.iter().any(clashes);
        self.words.extend(group.iter().filter(|_| fits).cloned());
        fits
    }

    fn corridor(&mut self, mut word: Vec<u8>, steps: usize, positions: &[usize]) -> Vec<u8> {
        for _ in 0..steps {
            word = (0..)
                .find_map(|attempt| {
                    assert!(attempt < 100_000, "the corridor is stuck");
                    let (mut next, position) =
                        (word.clone(), positions[self.below(positions.len())]);
                    next[position] = self.letter();
                    self.attach(&word, std::slice::from_ref(&next)).then_some(next)
                })
                .unwrap_or(word);
        }
        word
    }

    /// Stages of parallel three-step routes, as many in each as `widths` says.
    fn stages(&mut self, mut hub: Vec<u8>, widths: &[usize]) -> Vec<u8> {
        for &width in widths {
            loop {
                let (fork, turn, turned) =
                    (self.below(hub.len()), self.below(hub.len()), self.letter());
                let forks: BTreeSet<u8> = (0..=width).map(|_| self.letter()).collect();
                let spell = |letter: u8, is_turned: bool| {
                    let mut word = hub.clone();
                    (word[fork], word[turn]) = (letter, if is_turned { turned } else { hub[turn] });
                    word
                };
                let mut group: Vec<Vec<u8>> = forks
                    .iter()
                    .flat_map(|&letter| [spell(letter, false), spell(letter, true)])
                    .collect();
                group.remove(0);
                let is_sound = fork != turn
                    && turned != hub[turn]
                    && forks.len() > width
                    && !forks.contains(&hub[fork]);
                if is_sound && self.attach(&hub, &group) {
                    hub = group.swap_remove(0);
                    break;
                }
            }
        }
        hub
    }

    fn finish(mut self, pairs: Vec<(Vec<u8>, Vec<u8>)>) -> Workload {
        for last in (1..self.words.len()).rev() {
            let other = self.below(last + 1);
            self.words.swap(last, other);
        }
        let text = |word: Vec<u8>| String::from_utf8_lossy(&word).into_owned();
        Workload {
            list: text(self.words.join(&b'\n')),
            size: self.words.len(),
            pairs: pairs.into_iter().map(|(a, b)| (text(a), text(b))).collect(),
        }
    }

    fn with_random_pairs(mut self, count: usize) -> Workload {
        let mut pick = || {
            let index = self.below(self.words.len());
            self.words[index].clone()
        };
        let pairs = std::iter::repeat_with(|| (pick(), pick()))
            .filter(|(a, b)| a != b)
            .take(count)
            .collect();
        self.finish(pairs)
    }

    fn starting_at(begin: &[u8]) -> Self {
        Self { words: vec![begin.to_vec()], ..Self::new() }
    }

    fn distinct(count: usize, mut make: impl FnMut(&mut Self) -> Vec<u8>) -> Self {
        let (mut maker, mut seen) = (Self::new(), HashSet::new());
        while maker.words.len() < count {
            let word = make(&mut maker);
            maker.words.extend(seen.insert(word.clone()).then_some(word));
        }
        maker
    }
}

pub fn hit_to_cog() -> Workload {
    Workload {
        list: "hot\ndot\ndog\nlot\nlog\ncog".into(),
        size: 6,
        pairs: vec![("hit".into(), "cog".into())],
    }
}

pub fn chain(positions: &[usize]) -> Workload {
    let begin = b"mmmmmmmmmm".to_vec();
    let mut maker = Maker::starting_at(&begin);
    let end = maker.corridor(begin.clone(), 4999, positions);
    maker.finish(vec![(begin, end)])
}

pub fn dead_ends() -> Workload {
    let begin = b"mmmmm".to_vec();
    let mut maker = Maker::starting_at(&begin);
    let end = maker.corridor(begin.clone(), 299, &[0, 1, 2, 3, 4]);
    maker.stages(begin.clone(), &[2; 20]);
    maker.stages(end.clone(), &[2; 20]);
    maker.finish(vec![(begin, end)])
}

/// 93,312 ladders of 26 words.
pub fn many_ladders() -> Workload {
    let begin = b"mmmmm".to_vec();
    let mut maker = Maker::starting_at(&begin);
    let hub = maker.stages(begin.clone(), &[6, 6, 6, 6, 6, 3, 2, 2]);
    let end = maker.corridor(hub, 1, &[0, 1, 2, 3, 4]);
    maker.finish(vec![(begin, end)])
}

pub fn dense(count: usize, letters: usize) -> Workload {
    Maker::distinct(count, |maker| (0..letters).map(|_| maker.letter()).collect())
        .with_random_pairs(3)
}

/// As many words as Knuth's list, with about as many neighbours each.
pub fn english_like() -> Workload {
    let maker = Maker::distinct(5757, |maker| {
        let pattern = ["cvcvs", "ccvcs", "cvvcs", "cvccs", "cvcvc", "ccvcv"][maker.below(6)];
        let mut letter = |kind: u8| {
            let by_frequency: &[u8] = match kind {
                b'v' => b"eaoiuy",
                b'c' => b"srltndpcmhbgkfwvzxjq",
                _ => b"s",
            };
            by_frequency[maker.below(by_frequency.len()).min(maker.below(by_frequency.len()))]
        };
        pattern.bytes().map(&mut letter).collect()
    });
    maker.with_random_pairs(200)
}

/// The five-letter words of a list.
pub fn from_list(text: &str) -> Workload {
    let is_word =
        |word: &&str| word.len() == 5 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    let words: BTreeSet<&str> = text.split_whitespace().filter(is_word).collect();
    assert!(words.len() > 1, "the list needs five-letter words in lower case");
    Maker { words: words.into_iter().map(Vec::from).collect(), ..Maker::new() }
        .with_random_pairs(200)
}
