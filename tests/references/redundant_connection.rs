//! Each approach against the definition: the last edge without which the graph is still connected.

use ladder_judge::redundant_connection::{depth_first, union_find};
use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::seeded;

/// A tree and one more edge, with the labels and the edges shuffled.
fn graphs() -> impl Strategy<Value = Vec<Vec<i32>>> {
    let labels = (3..16).prop_flat_map(|n: i32| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let graphs = (labels, any::<[Index; 16]>()).prop_map(|(labels, choices)| {
        let edge = |a: usize, b: usize| vec![labels[a].min(labels[b]), labels[a].max(labels[b])];
        let mut edges = Vec::from_iter((1..labels.len()).map(|v| edge(v, choices[v].index(v))));
        let pairs = (0..labels.len()).flat_map(|a| (0..a).map(move |b| edge(a, b)));
        let absent = Vec::from_iter(pairs.filter(|pair| !edges.contains(pair)));
        edges.push(choices[0].get(&absent).clone());
        edges
    });
    graphs.prop_shuffle()
}

fn is_connected_without(edges: &[Vec<i32>], removed: &[i32]) -> bool {
    let neighbours = |&vertex: &i32| {
        let touching = edges.iter().filter(move |edge| *edge != removed && edge.contains(&vertex));
        touching.flatten().copied()
    };
    bfs_reach(1, neighbours).count() == edges.len()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn redundant_edges(edges in graphs()) {
        let last = edges.iter().rfind(|edge| is_connected_without(&edges, edge)).unwrap();
        assert_eq!(&union_find::Solution::find_redundant_connection(edges.clone()), last);
        assert_eq!(&depth_first::Solution::find_redundant_connection(edges.clone()), last);
    }
}
