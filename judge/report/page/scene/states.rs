//! Graphs that an input only implies: of words, of a lock's codes, and of a puzzle's boards.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::levels::{self, MOST_IN_A_ROW, Neighbours};
use super::{Arguments, Places, Sketch, mentions};
use crate::model::Value;
use crate::model::picture::{Diagram, Link, Proof, Spot};
use crate::model::trace::Trace;
use crate::support::text::count;

const MOST_DRAWN: usize = 150;
const MOST_EDGES: usize = 120;
/// Of more, only those that the run meets are drawn.
const MOST_DEAD_ENDS: usize = 30;
const UNREACHED: usize = usize::MAX;

struct Space<'a> {
    start: &'a str,
    around: Neighbours<'a>,
    /// The states to draw, the most important first. There may be repeats.
    wanted: &'a mut dyn Iterator<Item = String>,
    route: Route,
    /// A state's spot, with its text and label.
    spot: &'a dyn Fn(&str) -> Spot,
    level_name: &'a dyn Fn(usize) -> String,
}

/// The right answer's way through.
struct Route {
    states: Vec<String>,
    steps: Vec<[String; 2]>,
}

impl Route {
    fn lit_in(search: &Diagram) -> Self {
        let spots = search.rows.iter().flat_map(|row| &row.spots);
        let states = spots.filter(|spot| spot.is_lit && !spot.is_folded);
        let steps = search.edges.iter().filter(|edge| edge.is_lit);
        Self {
            states: states.map(|spot| spot.key.clone()).collect(),
            steps: steps.map(|edge| edge.ends.clone()).collect(),
        }
    }
}

/// `search` is the picture that `judge explain` draws.
pub fn of_search(input: &[Value], search: &Diagram, trace: &Trace) -> Option<Sketch> {
    let route = Route::lit_in(search);
    match input {
        [begin, end, list] => Some(words([begin.as_str(), end.as_str()], list, route, trace)),
        [dead, target] => Some(codes(dead, target.as_str(), route, trace)),
        _ => None,
    }
}

fn plain(state: &str) -> Spot {
    Spot { text: state.into(), ..Spot::default() }
}

fn words([begin, end]: [&str; 2], list: &Value, route: Route, trace: &Trace) -> Sketch {
    let listed = || list.items().iter().map(Value::as_str);
    let known: FxHashSet<&str> = listed().chain([begin, end]).collect();
    let alphabet: BTreeSet<char> = known.iter().flat_map(|word| word.chars()).collect();
    let around = |word: &str| {
        let mut found: Vec<String> = Vec::new();
        for (at, old) in word.char_indices() {
            for &new in alphabet.iter().filter(|&&new| new != old) {
                let mut other = word.to_string();
                other.replace_range(at..at + old.len_utf8(), new.encode_utf8(&mut [0; 4]));
                found.extend(known.contains(other.as_str()).then_some(other));
            }
        }
        found
    };
    let is_large = known.len() > MOST_DRAWN;
    let met = is_large.then(|| mentions::in_run(trace)).into_iter().flatten();
    let met = met.filter(|word| known.contains(word.as_str()));
    let is_unlisted = |word: &str| word == end && word != begin && !listed().any(|own| own == end);
    let space = Space {
        start: begin,
        around: &around,
        wanted: &mut [end.to_string()].into_iter().chain(met).chain(listed().map(String::from)),
        route,
        spot: &|word| Spot { label: label_if(is_unlisted(word), "unlisted"), ..plain(word) },
        level_name: &|level| format!("level {}", level + 1),
    };
    let note =
        format!("Of {}, those that the run met first are drawn.", count(known.len(), "word"));
    space.sketch(Places::Words, label_if(is_large, &note))
}

fn codes(dead: &Value, target: &str, route: Route, trace: &Trace) -> Sketch {
    let dead: BTreeSet<&str> = dead.items().iter().map(Value::as_str).collect();
    let around = |code: &str| {
        let mut turned: Vec<String> = Vec::new();
        for (at, digit) in code.bytes().enumerate().filter(|_| !dead.contains(code)) {
            let digits = [1, 9].map(|turn| (digit.wrapping_sub(b'0') % 10 + turn) % 10);
            turned.extend(digits.map(|new| format!("{}{new}{}", &code[..at], &code[at + 1..])));
        }
        turned
    };
    let is_code = |text: &String| text.len() == 4 && text.bytes().all(|byte| byte.is_ascii_digit());
    let few_dead = dead.iter().filter(|_| dead.len() <= MOST_DEAD_ENDS).copied();
    let given = [target].into_iter().chain(few_dead).map(String::from);
    let space = Space {
        start: "0000",
        around: &around,
        wanted: &mut given.chain(around("0000")).chain(mentions::in_run(trace)).filter(is_code),
        route,
        spot: &|code| Spot { label: label_if(dead.contains(code), "dead"), ..plain(code) },
        level_name: &|level| count(level, "turn"),
    };
    space.sketch(Places::Codes, "Of 10,000 codes, those that the run met first are drawn.".into())
}

/// A grid that must hold each digit from 0 up once is a board of tiles, with 0 as its gap.
pub fn of_puzzle(arguments: &Arguments, proof: &Proof, trace: &Trace) -> Option<Sketch> {
    let [(parameter, board)] = arguments else { return None };
    let (start, columns) = (mentions::spell(&board.to_string()), board.items().first()?.size());
    let is_board = |text: &String| {
        text.len() == board.size()
            && (0..text.len()).all(|tile| text.contains(&tile.to_string()))
            && text.len() <= 9
    };
    if !(parameter.is_grid() && parameter.distinct && columns > 0 && is_board(&start)) {
        return None;
    }
    let around = |board: &str| slides(board, columns);
    // An explainer writes out the boards of the shortest solution, in order.
    let written = proof.sentences.iter().flat_map(|sentence| sentence.split_whitespace());
    let mut states = vec![start.clone()];
    for board in written.map(mentions::spell).filter(is_board) {
        if states.last().is_some_and(|last| around(last).contains(&board)) {
            states.push(board);
        }
    }
    let steps = states.windows(2).map(|pair| [pair[0].clone(), pair[1].clone()]).collect();
    let spot = |board: &str| {
        let rows = (0..board.len()).step_by(columns).map(|at| &board[at..at + columns]);
        plain(&rows.collect::<Vec<&str>>().join("/"))
    };
    let space = Space {
        start: &start,
        around: &around,
        wanted: &mut around(&start).into_iter().chain(mentions::in_run(trace).filter(is_board)),
        route: Route { states, steps },
        spot: &spot,
        level_name: &|level| count(level, "move"),
    };
    let note = "The boards that the run met first are drawn, with a slash between rows.";
    Some(space.sketch(Places::Boards, note.into()))
}

fn slides(board: &str, columns: usize) -> Vec<String> {
    let gap = board.find('0').unwrap_or(0);
    let is_beside = |cell: &usize| {
        (cell / columns).abs_diff(gap / columns) + (cell % columns).abs_diff(gap % columns) == 1
    };
    let slide = |cell: usize| {
        let mut tiles: Vec<char> = board.chars().collect();
        tiles.swap(gap, cell);
        tiles.into_iter().collect()
    };
    (0..board.len()).filter(is_beside).map(slide).collect()
}

fn label_if(applies: bool, text: &str) -> String {
    if applies { text.into() } else { String::new() }
}

impl Space<'_> {
    fn sketch(self, places: Places, mut note: String) -> Sketch {
        let Self { start, around, wanted, route, spot, level_name } = self;
        let mut seen: FxHashSet<String> = FxHashSet::default();
        let all = [start.to_string()].into_iter().chain(route.states.clone()).chain(wanted);
        let drawn: Vec<String> =
            all.filter(|state| seen.insert(state.clone())).take(MOST_DRAWN).collect();

        let distances = levels::distances(start, &drawn, around);
        let mut by_level: BTreeMap<usize, Vec<Spot>> = BTreeMap::new();
        for state in &drawn {
            let own =
                Spot { key: state.clone(), is_lit: route.states.contains(state), ..spot(state) };
            by_level
                .entry(distances.get(state).copied().unwrap_or(UNREACHED))
                .or_default()
                .push(own);
        }
        let mut edges = edges_among(&drawn, around, &route);
        let is_wide = |(level, spots): (&usize, &Vec<Spot>)| {
            *level != UNREACHED && spots.len() > MOST_IN_A_ROW
        };
        let is_packed = edges.len() > MOST_EDGES || by_level.iter().any(is_wide);
        if is_packed {
            edges.clear();
            note += " There are too many edges to draw.";
        }
        let name =
            |level| if level == UNREACHED { "out of reach".into() } else { level_name(level) };
        let rows = levels::rows(by_level, name);
        Sketch { places, diagram: Diagram { rows, edges, is_packed, ..Diagram::default() }, note }
    }
}

fn edges_among(drawn: &[String], around: Neighbours, route: &Route) -> Vec<Link> {
    let in_order = |mut ends: [String; 2]| {
        ends.sort();
        ends
    };
    let mut pairs: BTreeSet<[String; 2]> = BTreeSet::new();
    for state in drawn {
        let others = around(state).into_iter().filter(|other| drawn.contains(other));
        pairs.extend(others.map(|other| in_order([state.clone(), other])));
    }
    let lit: BTreeSet<[String; 2]> = route.steps.iter().cloned().map(in_order).collect();
    let link = |ends| Link { is_lit: lit.contains(&ends), ends, ..Link::default() };
    pairs.into_iter().map(link).collect()
}
