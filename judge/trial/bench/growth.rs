//! The power of n that a solution's times follow.

use std::time::Duration;

/// A shorter time is mostly the call, the clock and a cold cache.
const SHORTEST: Duration = Duration::from_micros(20);
/// Only the largest sizes are fitted, as lower terms and fixed costs bend the rest.
const MOST_POINTS: usize = 4;
const FEWEST_POINTS: usize = 3;
/// Below this n nothing can be told, unless a solution is slow even there.
const LARGE_N: usize = 200;
const LONG: Duration = Duration::from_millis(10);
/// No time may be further than this factor from the fitted line.
const MOST_ERROR: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub n: usize,
    pub cpu: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Growth {
    Power(f64),
    TooSmall,
    /// The times lie on no straight line.
    Uneven,
}

impl Growth {
    /// `points` ascend in n. The slope on log-log axes is Theil and Sen's, the median over all
    /// pairs, so one disturbed time moves it little.
    pub fn of(points: &[Point]) -> Self {
        let upper = &points[points.len().saturating_sub(MOST_POINTS)..];
        let is_large = upper.last().is_some_and(|last| last.n >= LARGE_N || last.cpu >= LONG);
        let usable = upper.iter().filter(|point| point.cpu >= SHORTEST && point.n > 0);
        let logs: Vec<[f64; 2]> =
            usable.map(|point| [(point.n as f64).ln(), point.cpu.as_secs_f64().ln()]).collect();
        if !is_large || logs.len() < FEWEST_POINTS {
            return Self::TooSmall;
        }
        let mut slopes: Vec<f64> = Vec::new();
        for (at, [x, y]) in logs.iter().enumerate() {
            slopes.extend(logs[..at].iter().map(|[low_x, low_y]| (y - low_y) / (x - low_x)));
        }
        let slope = median(slopes);
        let heights: Vec<f64> = logs.iter().map(|[x, y]| y - slope * x).collect();
        let middle = median(heights.clone());
        match heights.iter().all(|height| (height - middle).abs() <= MOST_ERROR.ln()) {
            true => Self::Power(slope),
            false => Self::Uneven,
        }
    }

    pub fn exponent(self) -> Option<f64> {
        if let Self::Power(exponent) = self { Some(exponent) } else { None }
    }
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[(numbers.len() - 1) / 2].midpoint(numbers[numbers.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// At eight sizes that double up to `largest`, with times in microseconds.
    fn growth(largest: usize, time: impl Fn(f64) -> f64) -> Growth {
        let sizes = (0..8).rev().map(|halvings| largest >> halvings).filter(|&n| n > 0);
        let point = |n| Point { n, cpu: Duration::from_secs_f64(time(n as f64) / 1e6) };
        Growth::of(&sizes.map(point).collect::<Vec<Point>>())
    }

    #[track_caller]
    fn assert_near(growth: Growth, expected: f64, error: f64) {
        assert!(growth.exponent().is_some_and(|own| (own - expected).abs() < error), "{growth:?}");
    }

    #[test]
    fn a_power_is_found_under_fixed_costs_and_lower_terms() {
        assert_near(growth(5000, |n| 3.0 * n), 1.0, 0.01);
        assert_near(growth(5000, |n| 100.0 + 2.0 * n + n * n / 20.0), 2.0, 0.05);
        assert_near(growth(100_000, |n| n * n.log2()), 1.1, 0.05);
        assert_near(growth(500, |_| 9000.0), 0.0, 0.01);
        assert_near(growth(64, |n| n.powi(3)), 3.0, 0.01);
    }

    #[test]
    fn one_disturbed_time_leaves_linear_and_quadratic_apart() {
        for disturbed in [625.0, 1250.0, 2500.0, 5000.0] {
            let noise = |n: f64| if n == disturbed { 1.6 } else { 1.0 };
            assert_near(growth(5000, |n| n * noise(n)), 1.0, 0.2);
            assert_near(growth(5000, |n| n * n * noise(n)), 2.0, 0.2);
        }
    }

    #[test]
    fn small_sizes_short_times_and_jumps_give_no_exponent() {
        assert_eq!(growth(100, |n| 20.0 * n), Growth::TooSmall);
        assert_eq!(growth(5000, |n| n / 100.0), Growth::TooSmall);
        assert_eq!(growth(2, |_| 1e6), Growth::TooSmall);
        assert_eq!(Growth::of(&[]), Growth::TooSmall);
        assert_eq!(growth(5000, |n| if n == 2500.0 { 50.0 } else { n }), Growth::Uneven);
    }
}
