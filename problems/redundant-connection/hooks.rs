//! Proves the answer with the graph's one cycle, and says what is wrong with another edge.

/// How many vertices are shown at each end of a long list.
const SHOWN_AT_EACH_END: usize = 5;

pub struct Solution;

impl Solution {
    pub fn explain(edges: Vec<Vec<i32>>, expected: Vec<i32>, actual: Vec<i32>) -> String {
        let Some(last) = edges.iter().position(|edge| *edge == expected) else {
            return String::new();
        };
        // The path between the answer's ends that the other edges make, and then the answer.
        let (start, end) = (expected[0] as usize, expected[1] as usize);
        let parents = search_without(&edges, last, end);
        let mut cycle = vec![start];
        while let Some(parent) = parents[cycle[cycle.len() - 1]].filter(|&parent| parent != end) {
            cycle.push(parent);
        }
        cycle.extend([end, start]);

        let mut lines = vec![format!(
            "The only cycle is {}. The last of its edges in the list is {expected:?}, at index {last}.",
            abridged(&cycle, " - ")
        )];
        if actual != expected {
            lines.push(objection(&edges, &actual));
        }
        lines.push(format!("@path {}", words(&cycle).join(" ")));
        lines.join("\n")
    }
}

fn objection(edges: &[Vec<i32>], actual: &[i32]) -> String {
    let &[a, b] = actual else {
        return format!("An edge has two ends, and the answer has {}.", actual.len());
    };
    let Some(index) = edges.iter().position(|edge| edge == actual) else {
        return if edges.contains(&vec![b, a]) {
            format!("The list writes [{a}, {b}] as [{b}, {a}], with the smaller end first.")
        } else {
            format!("[{a}, {b}] is not an edge of the graph.")
        };
    };
    let parents = search_without(edges, index, a as usize);
    let (near, far): (Vec<usize>, Vec<usize>) =
        (1..parents.len()).partition(|&vertex| parents[vertex].is_some());
    if far.is_empty() {
        return format!("[{a}, {b}] is on the cycle too, but it comes earlier, at index {index}.");
    }
    let smaller = if near.len() < far.len() { near } else { far };
    format!(
        "[{a}, {b}] is not on the cycle: removing it cuts {} {} off from the rest.",
        if smaller.len() == 1 { "vertex" } else { "vertices" },
        abridged(&smaller, ", ")
    )
}

/// The parent of each vertex that `root` reaches without one of the edges. The root is its own.
fn search_without(edges: &[Vec<i32>], removed: usize, root: usize) -> Vec<Option<usize>> {
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); edges.len() + 1];
    for edge in edges[..removed].iter().chain(&edges[removed + 1..]) {
        neighbours[edge[0] as usize].push(edge[1] as usize);
        neighbours[edge[1] as usize].push(edge[0] as usize);
    }
    let mut parents: Vec<Option<usize>> = vec![None; neighbours.len()];
    let mut stack = vec![(root, root)];
    while let Some((vertex, parent)) = stack.pop() {
        if parents[vertex].is_none() {
            parents[vertex] = Some(parent);
            stack.extend(neighbours[vertex].iter().map(|&next| (next, vertex)));
        }
    }
    parents
}

fn abridged(vertices: &[usize], separator: &str) -> String {
    let mut words = words(vertices);
    let hidden = words.len().saturating_sub(2 * SHOWN_AT_EACH_END);
    if hidden > 2 {
        words.splice(SHOWN_AT_EACH_END..SHOWN_AT_EACH_END + hidden, [format!("({hidden} more)")]);
    }
    words.join(separator)
}

fn words(vertices: &[usize]) -> Vec<String> {
    vertices.iter().map(usize::to_string).collect()
}
