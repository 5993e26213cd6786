//! Makes inputs with several provinces, and proves a count by lettering them.

pub struct Solution;

const MOST_CITIES: usize = 200;
const MOST_PROVINCES_LISTED: usize = 3;
const MOST_CITIES_LISTED: usize = 10;

impl Solution {
    /// Nearly all of the judge's own graphs are connected, so their answer would be 1.
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random(seed as u64);
        let count = (size.max(1) as usize).min(MOST_CITIES);
        let mut matrix: Vec<Vec<i32>> = vec![vec![0; count]; count];
        let mut cities: Vec<usize> = (0..count).collect();
        for (city, row) in matrix.iter_mut().enumerate() {
            row[city] = 1;
            cities.swap(city, random.below(city + 1));
        }

        let largest = random.pick(&[2, count.isqrt() + 2, count, 2 * count]);
        while !cities.is_empty() {
            let own = cities.len().min(1 + random.below(largest));
            for (a, b) in roads(&cities.split_off(cities.len() - own), &mut random) {
                (matrix[a][b], matrix[b][a]) = (1, 1);
            }
        }
        format!("isConnected = {matrix:?}")
    }

    pub fn explain(is_connected: Vec<Vec<i32>>, expected: i32, actual: i32) -> String {
        let (provinces, came_from) = search(&is_connected);
        let mut lines: Vec<String> = vec![summary(&provinces)];
        for (index, cities) in provinces.iter().enumerate() {
            lines.extend(cities.iter().map(|city| format!("@label {city} {}", letters(index))));
        }

        // A count that is too high has split a province, so show what holds one together.
        let routes = (0..is_connected.len()).map(|city| route_to(city, &came_from));
        let longest = routes.rev().max_by_key(Vec::len).unwrap_or_default();
        if actual >= expected && longest.len() > 2 {
            let (first, last) = (longest[0], longest[longest.len() - 1]);
            let route = abridged(&longest, " - ");
            lines.push(format!("No road joins {first} to {last}, but the route {route} does."));
            lines.push(format!("@path {}", joined(&longest, " ")));
        }
        lines.push(match provinces.len() {
            1 => "Every city can be reached from city 0:".into(),
            _ => "No road joins two cities with different letters:".into(),
        });
        lines.join("\n")
    }
}

/// A tree over the cities, from a path to a bush, and sometimes more roads that close cycles.
fn roads(cities: &[usize], random: &mut Random) -> Vec<(usize, usize)> {
    let count = cities.len();
    let reach = random.pick(&[1, 3, count]);
    let mut roads: Vec<(usize, usize)> = Vec::new();
    for later in 1..count {
        roads.push((cities[later - 1 - random.below(reach.min(later))], cities[later]));
    }
    for _ in 0..random.pick(&[0, 0, 0, 2, count, count * count]) {
        roads.push((random.pick(cities), random.pick(cities)));
    }
    roads
}

/// A linear congruential generator, with Knuth's constants.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick(&mut self, choices: &[usize]) -> usize {
        choices[self.below(choices.len())]
    }
}

/// The cities of each province, and for each city the one before it on a shortest route from the
/// first city of its province.
fn search(is_connected: &[Vec<i32>]) -> (Vec<Vec<usize>>, Vec<Option<usize>>) {
    let mut provinces: Vec<Vec<usize>> = Vec::new();
    let mut came_from: Vec<Option<usize>> = vec![None; is_connected.len()];
    let mut visited: Vec<bool> = vec![false; is_connected.len()];
    for start in 0..is_connected.len() {
        if visited[start] {
            continue;
        }
        visited[start] = true;
        let (mut cities, mut next) = (vec![start], 0);
        while let Some(&city) = cities.get(next) {
            next += 1;
            for (other, &road) in is_connected[city].iter().enumerate() {
                if road == 1 && !visited[other] {
                    visited[other] = true;
                    came_from[other] = Some(city);
                    cities.push(other);
                }
            }
        }
        cities.sort_unstable();
        provinces.push(cities);
    }
    (provinces, came_from)
}

fn route_to(city: usize, came_from: &[Option<usize>]) -> Vec<usize> {
    let mut route: Vec<usize> = std::iter::successors(Some(city), |&at| came_from[at]).collect();
    route.reverse();
    route
}

fn summary(provinces: &[Vec<usize>]) -> String {
    let describe = |(index, cities): (usize, &Vec<usize>)| {
        format!("{} = {{{}}}", letters(index), abridged(cities, ", "))
    };
    let listed = provinces.iter().enumerate().take(MOST_PROVINCES_LISTED).map(describe);
    let listed = listed.collect::<Vec<String>>().join(", ");
    match provinces.len() {
        1 => format!("There is 1 province: {listed}."),
        count @ ..=MOST_PROVINCES_LISTED => format!("There are {count} provinces: {listed}."),
        count => format!("There are {count} provinces, among them {listed}."),
    }
}

/// A to Z, then AA, AB and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}

fn abridged(cities: &[usize], separator: &str) -> String {
    if cities.len() <= MOST_CITIES_LISTED {
        return joined(cities, separator);
    }
    let (start, end) = (&cities[..4], &cities[cities.len() - 4..]);
    [joined(start, separator), "...".into(), joined(end, separator)].join(separator)
}

fn joined(cities: &[usize], separator: &str) -> String {
    cities.iter().map(usize::to_string).collect::<Vec<String>>().join(separator)
}
