//! Each kind of input, held to its promises under many manifests.

use std::path::Path;

use crate::inputs::{Rng, unreached_bounds, weight};
use crate::kit::{Problem, pasted};
use crate::model::picture::Proof;
use crate::model::{Input, Value};

/// Parameters are inline tables, with `;` between them.
fn parse(parameters: &str) -> anyhow::Result<Problem> {
    let tables: Vec<String> = parameters.split(';').map(|keys| format!("{{ {keys} }}")).collect();
    let head =
        "title = 'T'\nmethod = 'm'\nreturns = 'int'\nreference = 'library:level-order/queue'";
    super::parse("t", Path::new("t"), &format!("{head}\nparameters = [{}]", tables.join(",\n")))
}

const LISTS: &str = "type = 'list<list<int>>'";
const N: &str = "name = 'n', type = 'int', range = [2, 40]";

fn samples() -> Vec<String> {
    let edges = |keys: &str| format!("name = 'e', {LISTS}, {keys}");
    vec![
        format!("{}; {N}; name = 'k', type = 'int', range = [1, 'n']", edges("size = [1, 200], edges = { vertices = [1, 'n'], directed = true, weight = [0, 9] }")),
        format!("{N}; {}", edges("size = [0, 'n * (n - 1) / 2'], edges = { vertices = [0, 'n - 1'], directed = true, acyclic = true }")),
        format!("{N}; {}", edges("size = [0, 90], edges = { vertices = [0, 'n - 1'], loops = true, multi = true }")),
        format!("{N}; {}", edges("size = ['n - 1', 'n - 1'], edges = { vertices = [0, 'n - 1'], connected = true, acyclic = true }")),
        format!("{N}; name = 'a', type = 'int', range = [0, 'n - 1']; name = 'b', type = 'int', range = [0, 'n - 1'], differs_from = 'a'"),
        edges("size = [3, 50], edges = { vertices = [1, 'size(e)'], connected = true, ascending = true }"),
        edges("size = [0, 50], edges = { vertices = [1, 1000000000] }"),
        edges("adjacency = { count = [1, 40] }"),
        edges("matrix = { count = [1, 40], diagonal = 1 }"),
        edges("matrix = { count = [1, 40], directed = true, acyclic = true }"),
        edges("range = [0, 5], distinct = true, grid = { rows = [2, 2], columns = [3, 3] }"),
        edges("range = [0, 1], contains = 0, grid = { rows = [1, 100], columns = [1, 100], cells = [1, 100] }"),
        edges("range = [1, 1000], grid = { rows = [1, 9], square = true }"),
        format!("{}; name = 'r', type = 'int', range = [0, 'rows(e) - 1']; name = 'c', type = 'int', range = [0, 'columns(e) - 1']", edges("range = [0, 2], grid = { rows = [1, 8], columns = [1, 12] }")),
        format!("{N}; {}", edges("range = [0, 1], grid = { rows = ['n', 'n'], columns = [1, 'n'] }")),
        "name = 'g', type = 'list<string>', alphabet = '.#', grid = { rows = [1, 9], columns = [1, 9] }".into(),
        "name = 'g', type = 'list<list<char>>', alphabet = 'XO', grid = { rows = [0, 9], columns = [1, 9] }".into(),
        "name = 'g', type = 'graph', size = [0, 40]".into(),
        "name = 't', type = 'tree', size = [0, 40], range = [1, 40], distinct = true".into(),
        "name = 'l', type = 'linked-list', size = [1, 50], range = [0, 9], sorted = true; name = 'k', type = 'int', range = [1, 'size(l)']".into(),
        "name = 'p', type = 'list<int>', size = [1, 50], range = [0, 'size(p) - 1'], distinct = true".into(),
        "name = 'a', type = 'list<long>', size = [1, 50], range = [-9223372036854775807, '2^62']; name = 'b', type = 'list<double>', size = ['size(a)', 'size(a)'], range = [0.5, 20]".into(),
        format!("name = 's', type = 'string', length = ['n', 'n'], alphabet = 'ab'; {N}"),
    ]
}

fn generate(problem: &Problem, count: u64) -> Vec<Input> {
    let largest = problem.kind.largest_size(&problem.signature);
    let size = |number: u64| if number % 10 == 9 { largest } else { 1 + number as usize % 13 };
    (0..count)
        .map(|number| problem.generate(&mut Rng::new(1, number), size(number)).unwrap())
        .collect()
}

#[test]
fn generated_inputs_reach_every_bound_and_can_be_drawn() {
    for sample in samples() {
        let problem = parse(&sample).unwrap();
        let inputs = generate(&problem, 400);
        let views: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();
        assert_eq!(unreached_bounds(&problem.signature, &views), [""; 0], "{sample}");
        for input in &inputs[..40] {
            let picture =
                problem.kind.explain(&problem.signature, input, &Proof::default()).picture;
            assert!(picture.title.contains(&problem.kind.describe_size(&problem.signature, input)));
        }
    }
}

/// With every legal step taken, any input must end among the smallest that there are.
#[test]
fn shrinking_leads_down_through_legal_inputs() {
    for sample in samples() {
        let problem = parse(&sample).unwrap();
        let inputs = generate(&problem, 200);
        let smallest = inputs.iter().map(|input| weight(input).0[..2].to_vec()).min().unwrap();
        for mut input in inputs.into_iter().take(20) {
            let is_step =
                |from: &Input, to: &Input| weight(to) < weight(from) && problem.allows(to);
            let step = |from: &Input| {
                let moves = problem.kind.simpler(&problem.signature, from);
                moves.iter().map(|make| make()).find(|to| is_step(from, to))
            };
            while let Some(simpler) = step(&input) {
                input = simpler;
            }
            assert!(weight(&input).0[..2] <= smallest[..], "{sample}: {}", Value::List(input));
        }
    }
}

#[test]
fn an_illegal_input_is_refused_with_its_cause() {
    let samples = samples();
    for (sample, text, cause) in [
        (0, "[[1, 3, 0]] 2 1", "there is no vertex 3"),
        (0, "[[1, 2]] 2 1", "[1, 2] is not an edge"),
        (0, "[[1, 2, 10]] 2 1", "the weight 10 is out of range"),
        (0, "[[1, 1, 0]] 2 1", "from 1 to itself"),
        (0, "[[1, 2, 0], [1, 2, 1]] 2 1", "joins 1 and 2 twice"),
        (0, "[[1, 2, 0]] 2 3", "3 is outside 1 to 2"),
        (1, "3 [[0, 1], [1, 2], [2, 0]]", "has a cycle"),
        (3, "4 [[0, 1], [1, 2], [2, 0]]", "it has 2 components"),
        (3, "3 [[0, 1]]", "has 1 edges, not 2"),
        (4, "2 1 1", "`b` equals `a`"),
        (5, "[[1, 2], [2, 3], [3, 1]]", "larger label first"),
        (7, "[[], [0]]", "from 1 to 0 and not back"),
        (8, "[[1, 0], [0, 0]]", "a 0 on the diagonal"),
        (8, "[[1, 0], [0]]", "row 1 has 1 cells"),
        (10, "[[0, 1, 2], [3, 4, 4]]", "repeats 4"),
        (11, "[[1]]", "has no 0"),
        (11, "[[0], [1, 1]]", "row 1 has 2 cells, and row 0 has 1"),
        (12, "[[1, 1]]", "is 1 x 2"),
        (13, "[[3]] 0 0", "3 is outside 0 to 2"),
        (15, "[\".x\"]", "holds 'x'"),
        (17, "[[], []]", "not connected"),
    ] {
        let problem = parse(&samples[sample]).unwrap();
        let flaws = problem.flaws(&pasted::parse("", &problem.signature, text).unwrap().input);
        assert!(
            flaws.iter().any(|flaw| flaw.cause.contains(cause) && flaw.fix.is_some()),
            "{text}: {flaws:?}"
        );
    }
}

#[test]
fn a_bad_bound_or_shape_is_refused_with_its_cause() {
    for (keys, cause) in [
        ("type = 'int', range = [1, 'm']", "no parameter `m`"),
        ("type = 'int', range = [1, 'x + 1']", "cannot mention `x`"),
        ("type = 'list<int>', range = [1, 'x']", "try size(x)"),
        ("type = 'list<int>', size = [1, 'size(n)']", "`n` has no size"),
        ("type = 'int', range = [1, 4000000000]", "not bounds"),
        ("type = 'int', range = [0.5, 2]", "not bounds"),
        ("type = 'list<int>', grid = {}", "no grid"),
        ("type = 'list<list<int>>', edges = {}", "no `vertices`"),
        ("type = 'list<list<int>>', grid = {}, matrix = {}", "only one shape"),
        ("type = 'list<list<int>>', matrix = { weight = [0, 1] }", "does not apply"),
        ("type = 'int', range = [1, 'y']; name = 'y', type = 'int', range = ['x', 5]", "cycle"),
    ] {
        let error = parse(&format!("{N}; name = 'x', {keys}")).err().expect(keys).to_string();
        assert!(error.contains(cause) && error.contains("problem.toml:6"), "{error}");
    }
}
