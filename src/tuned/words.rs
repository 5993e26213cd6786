//! Words as integers: five bits a letter, so up to twelve letters fit in a `u64`.
//!
//! Two packed words are compared by one XOR, with no pointer to follow and no hashing of strings.
//! Words that do not fit stay strings: slower, and just as right.

/// A word's place in `Words`.
pub type Id = u32;

/// How many letters fit in a code. Each has a *lane* of five bits.
pub const LANES: usize = 12;
pub const LANE: u64 = 0b11111;
/// The lowest bit of every lane.
const ONES: u64 = ((1 << (5 * LANES)) - 1) / LANE;

pub enum Words {
    /// Every word is `letters` letters from a to z.
    Packed {
        codes: Vec<u64>,
        letters: usize,
    },
    Spelled(Vec<String>),
}

impl Words {
    /// Reads the dictionary, with `begin` as word 0.
    ///
    /// Each string is freed as soon as it is packed, while it is still in the cache. On a large
    /// dictionary this one pass is most of the running time.
    pub fn read(begin: &str, mut words: impl Iterator<Item = String>) -> Self {
        let letters = begin.len();
        let mut codes: Vec<u64> = Vec::with_capacity(words.size_hint().0 + 1);
        let misfit = match pack(begin, letters) {
            None => begin.to_string(),
            Some(code) => {
                codes.push(code);
                match words.find(|word| pack(word, letters).map(|code| codes.push(code)).is_none())
                {
                    None => return Self::Packed { codes, letters },
                    Some(misfit) => misfit,
                }
            }
        };
        let so_far = codes.into_iter().map(|code| unpack(code, letters));
        Self::Spelled(so_far.chain([misfit]).chain(words).collect())
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Packed { codes, .. } => codes.len(),
            Self::Spelled(words) => words.len(),
        }
    }

    #[inline]
    pub fn find(&self, word: &str) -> Option<Id> {
        let place = match self {
            Self::Packed { codes, letters } => {
                let code = pack(word, *letters)?;
                codes.iter().position(|&other| other == code)
            }
            Self::Spelled(words) => words.iter().position(|other| other == word),
        };
        place.map(|place| place as Id)
    }

    #[inline]
    pub fn spell(&self, id: Id) -> String {
        match self {
            Self::Packed { codes, letters } => unpack(codes[id as usize], *letters),
            Self::Spelled(words) => words[id as usize].clone(),
        }
    }

    /// Keeps one id for each word, always the lowest. A dictionary may list a word twice, and it
    /// is far cheaper to mend that among a few neighbours than among all the words.
    #[inline]
    pub fn drop_repeats(&self, ids: &mut Vec<Id>) {
        match self {
            _ if ids.len() < 2 => {}
            Self::Packed { codes, .. } => {
                ids.sort_unstable_by_key(|&id| (codes[id as usize], id));
                ids.dedup_by_key(|id| codes[*id as usize]);
            }
            Self::Spelled(words) => {
                ids.sort_unstable_by_key(|&id| (&words[id as usize], id));
                ids.dedup_by_key(|id| &words[*id as usize]);
            }
        }
    }

    /// Whether two words are one letter apart.
    #[inline]
    pub fn adjacent(&self, a: Id, b: Id) -> bool {
        match self {
            Self::Packed { codes, .. } => one_lane_differs(codes[a as usize], codes[b as usize]),
            Self::Spelled(words) => one_char_differs(&words[a as usize], &words[b as usize]),
        }
    }

    /// Compares `word` with every word.
    pub fn scan_for_neighbours(&self, word: Id, found: &mut Vec<Id>) {
        let Self::Packed { codes, .. } = self else {
            return found
                .extend((0..self.count() as Id).filter(|&other| self.adjacent(word, other)));
        };
        let code = codes[word as usize];
        for (id, &other) in (0..).zip(codes) {
            if one_lane_differs(code, other) {
                found.push(id);
            }
        }
    }

    /// A number that is the same for all words that agree in the lanes of `kept`.
    #[inline]
    pub fn key(&self, id: Id, kept: u64) -> u64 {
        match self {
            Self::Packed { codes, .. } => codes[id as usize] & kept,
            Self::Spelled(words) => hash_kept_chars(&words[id as usize], kept),
        }
    }

    /// Has a bit set in each lane where some two words may differ.
    pub fn varying(&self) -> u64 {
        match self {
            Self::Packed { codes, .. } => {
                codes.iter().fold(0, |bits, code| bits | (code ^ codes[0]))
            }
            Self::Spelled(_) => ONES,
        }
    }
}

#[inline(always)]
fn pack(word: &str, letters: usize) -> Option<u64> {
    if word.len() != letters || letters > LANES {
        return None;
    }
    // Four letters at a time, each in its own byte of a `u32`.
    let four = |bytes: [u8; 4]| {
        let lanes = u32::from_be_bytes(bytes).wrapping_sub(0x6161_6161);
        // A byte that was below a, or is pushed past 127 by being above z, shows its top bit.
        let misfits = (lanes | lanes.wrapping_add(0x6666_6666)) & 0x8080_8080;
        let pairs = ((lanes & 0x1F00_1F00) >> 3) | (lanes & 0x001F_001F);
        (misfits == 0).then_some(u64::from(((pairs >> 6) & 0xF_FC00) | (pairs & 0x3FF)))
    };
    let (mut code, mut rest): (u64, &[u8]) = (0, word.as_bytes());
    while let Some((&front, after)) = rest.split_first_chunk() {
        (code, rest) = ((code << 20) + four(front)?, after);
    }
    rest.iter().try_fold(code, |code, byte| {
        byte.is_ascii_lowercase().then(|| (code << 5) + u64::from(byte - b'a'))
    })
}

#[inline]
pub fn unpack(code: u64, letters: usize) -> String {
    let mut word = String::with_capacity(letters);
    for lane in (0..letters).rev() {
        // The mask changes nothing, but shows the compiler that the letter is a single byte.
        word.push(char::from((b'a' + ((code >> (5 * lane)) & LANE) as u8) & 127));
    }
    word
}

#[inline]
pub fn one_lane_differs(a: u64, b: u64) -> bool {
    let bits = a ^ b;
    // Adding 01111 to a lane's low four bits carries into its top bit unless they are all zero,
    // and never carries further. So `flags` has one bit for each letter that differs.
    let flags = (((bits & (15 * ONES)) + 15 * ONES) | bits) & (16 * ONES);
    // Clearing the lowest set bit leaves nothing exactly when there was just one.
    flags != 0 && flags & (flags - 1) == 0
}

fn one_char_differs(a: &str, b: &str) -> bool {
    a.chars().count() == b.chars().count()
        && a.chars().zip(b.chars()).filter(|(x, y)| x != y).count() == 1
}

/// Long words reuse the lanes: letter 12 shares lane 0, and so on.
fn hash_kept_chars(word: &str, kept: u64) -> u64 {
    word.chars()
        .enumerate()
        .filter(|(position, _)| (kept >> (5 * (position % LANES))) & 1 == 1)
        .fold(0, |hash, (_, letter)| hash.wrapping_mul(1_000_003).wrapping_add(letter as u64))
}
