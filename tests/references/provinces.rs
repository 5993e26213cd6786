use ladder_judge::provinces;
use pathfinding::undirected::connected_components::connected_components;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

fn matrices() -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..=24usize).prop_flat_map(|cities| {
        vec((0..cities, 0..cities), 0..=2 * cities).prop_map(move |roads| {
            let mut matrix = vec![vec![0; cities]; cities];
            for (a, b) in roads.into_iter().chain((0..cities).map(|city| (city, city))) {
                (matrix[a][b], matrix[b][a]) = (1, 1);
            }
            matrix
        })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn provinces_are_the_connected_components(matrix in matrices()) {
        let cities: Vec<usize> = (0..matrix.len()).collect();
        let neighbours = |&city: &usize| -> Vec<usize> {
            cities.iter().copied().filter(|&other| matrix[city][other] == 1).collect()
        };
        let components = connected_components(&cities, neighbours).len() as i32;
        assert_eq!(provinces::depth_first::Solution::find_circle_num(matrix.clone()), components);
        assert_eq!(provinces::union_find::Solution::find_circle_num(matrix), components);
    }
}
