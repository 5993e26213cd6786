//! A handful of words: a set of them is one integer, and the search allocates nothing.

use crate::tuned::words::{Id, one_lane_differs};

/// The most words that fit the bits of a `u32`.
pub const FEW: usize = 32;

/// The numbers of the set bits, lowest first.
#[inline]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The members of `set` that are one letter away from `code`.
#[inline]
pub fn neighbours_among(codes: &[u64], code: u64, set: u32) -> u32 {
    members(set).fold(0, |found, id| found | (u32::from(one_lane_differs(code, codes[id])) << id))
}

/// Fills `levels[d]` with the words that are d steps from `end`, until word 0, the start, turns
/// up. Gives the length of a shortest ladder.
#[inline]
pub fn levels_from_end(codes: &[u64], end: Id, levels: &mut [u32; FEW]) -> Option<usize> {
    levels[0] = 1 << end;
    let mut unreached: u32 = u32::MAX >> (FEW - codes.len());
    for depth in 1..FEW {
        unreached &= !levels[depth - 1];
        for id in members(levels[depth - 1]) {
            levels[depth] |= neighbours_among(codes, codes[id], unreached);
        }
        match levels[depth] {
            0 => break,
            level if level & 1 == 1 => return Some(depth + 1),
            _ => {}
        }
    }
    None
}
