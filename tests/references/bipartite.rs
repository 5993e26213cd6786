use ladder_judge::bipartite;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn graphs() -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..=10usize).prop_flat_map(|vertices| {
        vec((0..vertices, 0..vertices), 0..=2 * vertices).prop_map(move |edges| {
            let mut graph = vec![vec![]; vertices];
            for (a, b) in edges {
                if a != b && !graph[a].contains(&(b as i32)) {
                    graph[a].push(b as i32);
                    graph[b].push(a as i32);
                }
            }
            graph
        })
    })
}

/// Tries every split, as a bit for each vertex.
fn has_a_split(graph: &[Vec<i32>]) -> bool {
    (0..1u32 << graph.len()).any(|split| {
        let side = |vertex: i32| (split >> vertex) & 1;
        (0..).zip(graph).all(|(a, neighbours)| neighbours.iter().all(|&b| side(a) != side(b)))
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn bipartite_agrees_with_trying_every_split(graph in graphs()) {
        let expected = has_a_split(&graph);
        assert_eq!(bipartite::breadth_first::Solution::is_bipartite(graph.clone()), expected);
        assert_eq!(bipartite::depth_first::Solution::is_bipartite(graph), expected);
    }
}
