//! The logarithmic axes that both charts share, and how their numbers are written.

use std::time::Duration;

use crate::trial::bench::{Comparison, Point};

pub struct Axes {
    /// Each size that was timed, in ascending order.
    pub sizes: Vec<usize>,
    /// The powers of ten, in microseconds, at the bottom and at the top.
    decades: [u32; 2],
}

fn microseconds(cpu: Duration) -> f64 {
    cpu.as_micros().max(1) as f64
}

impl Axes {
    pub fn of(comparison: &Comparison) -> Self {
        let points = || comparison.own.iter().chain(&comparison.theirs);
        let mut sizes: Vec<usize> = points().map(|point| point.n).collect();
        sizes.sort_unstable();
        sizes.dedup();
        let heights = || points().map(|point| microseconds(point.cpu).log10());
        let bottom = heights().map(|height| height as u32).min().unwrap_or(0);
        let top = heights().map(|height| height.ceil() as u32).max().unwrap_or(0);
        Self { sizes, decades: [bottom, top.max(bottom + 1)] }
    }

    /// From 0 at the left to 1 at the right.
    pub fn across(&self, n: usize) -> f64 {
        match self.sizes[..] {
            [first, .., last] => (n as f64 / first as f64).log(last as f64 / first as f64),
            _ => 0.5,
        }
    }

    /// From 0 at the bottom to 1 at the top.
    pub fn up(&self, cpu: Duration) -> f64 {
        let [bottom, top] = self.decades.map(f64::from);
        (microseconds(cpu).log10() - bottom) / (top - bottom)
    }

    pub fn place(&self, point: &Point) -> [f64; 2] {
        [self.across(point.n), self.up(point.cpu)]
    }

    /// Each power of ten, from the bottom.
    pub fn ticks(&self) -> Vec<Duration> {
        let [bottom, top] = self.decades;
        (bottom..=top).map(|decade| Duration::from_micros(10_u64.pow(decade))).collect()
    }

    /// The sizes to label, largest first, if a character takes this share of the axis.
    pub fn labelled_sizes(&self, character: f64) -> Vec<usize> {
        let mut labelled: Vec<usize> = Vec::new();
        for &n in self.sizes.iter().rev() {
            let is_clear_of = |&larger: &usize| {
                self.across(larger) - self.across(n)
                    >= (grouped(larger).len() + 2) as f64 * character
            };
            labelled.extend(labelled.last().is_none_or(is_clear_of).then_some(n));
        }
        labelled
    }
}

/// Such as "5,000".
pub fn grouped(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// To two figures, or else to a whole number.
pub fn rounded(number: f64) -> String {
    let decimals = (1.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    if decimals == 0 { grouped(number.round() as usize) } else { format!("{number:.decimals$}") }
}

pub fn time(cpu: Duration) -> String {
    let (number, unit) = match microseconds(cpu) {
        time @ ..1e3 => (time, "µs"),
        time @ ..1e6 => (time / 1e3, "ms"),
        time => (time / 1e6, "s"),
    };
    format!("{} {unit}", rounded(number).trim_end_matches(".0"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_people_read_them() {
        assert_eq!([7, 5000, 1_002_003].map(grouped), ["7", "5,000", "1,002,003"]);
        assert_eq!([0.034, 1.04, 47.6, 1234.5].map(rounded), ["0.034", "1.0", "48", "1,235"]);
        let times = [0, 100, 1000, 25_400, 1_640_000].map(Duration::from_micros).map(time);
        assert_eq!(times, ["1 µs", "100 µs", "1 ms", "25 ms", "1.6 s"]);
    }
}
