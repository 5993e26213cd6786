//! Finding a word's neighbours. No one index is best for every dictionary, so there are three.
//!
//! - Scan: compare with every word. Nothing to build, so a search that ends at once is cheap.
//! - Groups: deal the positions into three groups. Neighbours differ in one group and agree
//!   outside it, so three look-ups find them all. If that finds too many strangers, give each
//!   position a group of its own, which is the wildcard index.
//! - Bitmap: for short words that fill their space, one bit for every possible word.

use crate::tuned::words::{Id, LANE, LANES, Words};

/// One for each end. If both have neighbours, the search will very likely need an index.
const SCANS: usize = 2;
/// Comparisons for each word of the dictionary that the three groups may cost before we give up
/// on them. By then they have wasted about what the full index costs to build.
const PATIENCE: usize = 24;

pub struct Graph {
    pub words: Words,
    pub start: Id,
    pub end: Id,
    index: Index,
    /// Comparisons that this index may still make before the next one is built.
    allowance: usize,
}

enum Index {
    Scan,
    Groups(Vec<Table>),
    Bitmap(Bitmap),
}

impl Graph {
    /// Word 0 is the start. Ids may change: use `start` and `end` from here on.
    pub fn new(mut words: Words, mut end: Id) -> Self {
        let (mut start, mut index) = (0, Index::Scan);
        // Worth it when the bitmap is no more than a few times the size of the codes themselves.
        if let Words::Packed { codes, letters } = &mut words
            && (1_u64 << (5 * *letters)) / 64 <= 4 * codes.len() as u64
        {
            let ends = [codes[0], codes[end as usize]];
            let bitmap = Bitmap::renumbering(codes, *letters);
            [start, end] = ends.map(|code| bitmap.id(code));
            index = Index::Bitmap(bitmap);
        }
        let allowance = SCANS * words.count();
        Self { words, start, end, index, allowance }
    }

    /// Replaces `found` with the words one letter away from `word`. Some may be listed twice.
    #[inline]
    pub fn neighbours(&mut self, word: Id, found: &mut Vec<Id>) {
        if self.allowance == 0 {
            self.build_next_index();
        }
        found.clear();
        let mut compared: usize = 0;
        match (&self.index, &self.words) {
            (Index::Bitmap(bitmap), Words::Packed { codes, letters }) => {
                bitmap.neighbours(codes[word as usize], *letters, found);
            }
            (Index::Groups(tables), words) => {
                for table in tables {
                    let mut other = table.first[table.slot(words, word)];
                    while other != NONE {
                        // A shared slot only makes it a candidate: it may differ in two letters
                        // of the group, or be there by a collision.
                        if words.adjacent(word, other) {
                            found.push(other);
                        }
                        compared += 1;
                        other = table.next[other as usize];
                    }
                }
            }
            (_, words) => {
                compared = words.count();
                words.scan_for_neighbours(word, found);
            }
        }
        self.allowance = self.allowance.saturating_sub(compared);
    }

    #[cold]
    fn build_next_index(&mut self) {
        // Trap: deal out only the positions that vary. If they all fell into one group, every
        // word would agree outside it, and that table would be one long list.
        let varying = self.words.varying();
        let lanes: Vec<u64> =
            (0..LANES).map(|lane| LANE << (5 * lane)).filter(|lane| lane & varying != 0).collect();
        let groups = match self.index {
            Index::Scan => lanes.len().min(3),
            _ => lanes.len(),
        };
        self.allowance =
            if groups < lanes.len() { PATIENCE * self.words.count() } else { usize::MAX };
        let tables = (0..groups).map(|group| {
            let free: u64 = lanes.iter().skip(group).step_by(groups).sum();
            Table::new(&self.words, !free)
        });
        self.index = Index::Groups(tables.collect());
    }
}

const NONE: Id = Id::MAX;

/// A hash table from "the letters outside one group" to words, as linked lists in flat arrays:
/// two allocations in all, where a `HashMap` of `Vec`s makes one for every key.
struct Table {
    kept: u64,
    shift: u32,
    first: Vec<Id>,
    next: Vec<Id>,
}

impl Table {
    fn new(words: &Words, kept: u64) -> Self {
        let slots = (words.count() + 1).next_power_of_two();
        let shift = 64 - slots.ilog2();
        let mut table = Self { kept, shift, first: vec![NONE; slots], next: Vec::new() };
        let mut next = vec![NONE; words.count()];
        for (id, next) in (0..).zip(&mut next) {
            let slot = table.slot(words, id);
            *next = std::mem::replace(&mut table.first[slot], id);
        }
        Self { next, ..table }
    }

    #[inline]
    fn slot(&self, words: &Words, id: Id) -> usize {
        // 2^64 divided by the golden ratio: the product's top bits depend on all of the key.
        (words.key(id, self.kept).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> self.shift) as usize
    }
}

/// One bit for every possible code. A word's id is the number of set bits before its own.
struct Bitmap {
    blocks: Vec<u64>,
    words_before: Vec<Id>,
}

impl Bitmap {
    /// Also rewrites `codes` in ascending order, without repeats, to match the new ids.
    fn renumbering(codes: &mut Vec<u64>, letters: usize) -> Self {
        let mut blocks: Vec<u64> = vec![0; (1_usize << (5 * letters)).div_ceil(64)];
        for code in codes.drain(..) {
            blocks[(code / 64) as usize] |= 1 << (code % 64);
        }
        let mut words_before: Vec<Id> = Vec::with_capacity(blocks.len());
        for (number, mut block) in blocks.iter().copied().enumerate() {
            words_before.push(codes.len() as Id);
            while block != 0 {
                codes.push(64 * number as u64 + u64::from(block.trailing_zeros()));
                block &= block - 1;
            }
        }
        Self { blocks, words_before }
    }

    #[inline]
    fn id(&self, code: u64) -> Id {
        let block = (code / 64) as usize;
        self.words_before[block] + (self.blocks[block] & ((1 << (code % 64)) - 1)).count_ones()
    }

    fn neighbours(&self, code: u64, letters: usize, found: &mut Vec<Id>) {
        for lane in 0..letters {
            let blank = code & !(LANE << (5 * lane));
            for other in (0..26).map(|letter| blank + (letter << (5 * lane))) {
                if (self.blocks[(other / 64) as usize] >> (other % 64)) & 1 == 1 && other != code {
                    found.push(self.id(other));
                }
            }
        }
    }
}
