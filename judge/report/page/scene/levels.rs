//! Vertices in rows, by their distance from where a search starts.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::picture::{Row, Spot};

pub const MOST_IN_A_ROW: usize = 9;
/// A search gives up after finding this many.
const MOST_SEARCHED: usize = 200_000;

pub type Neighbours<'a> = &'a dyn Fn(&str) -> Vec<String>;

/// The distance of each of `wanted` that can be reached, among others.
pub fn distances(start: &str, wanted: &[String], around: Neighbours) -> FxHashMap<String, usize> {
    let mut missing: FxHashSet<&str> = wanted.iter().map(String::as_str).collect();
    missing.remove(start);
    let mut distances = FxHashMap::from_iter([(start.to_string(), 0)]);
    let mut queue = VecDeque::from([(start.to_string(), 0)]);
    while let Some((vertex, distance)) = queue.pop_front() {
        if missing.is_empty() || distances.len() > MOST_SEARCHED {
            break;
        }
        for next in around(&vertex) {
            if !distances.contains_key(&next) {
                missing.remove(next.as_str());
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// A wide level takes several rows, of which the first has its name.
pub fn rows(levels: BTreeMap<usize, Vec<Spot>>, name: impl Fn(usize) -> String) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (level, spots) in levels {
        for (index, spots) in spots.chunks(MOST_IN_A_ROW).enumerate() {
            let label = if index == 0 { name(level) } else { String::new() };
            rows.push(Row { label, spots: spots.to_vec() });
        }
    }
    rows
}
