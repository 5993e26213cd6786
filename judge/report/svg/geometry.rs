//! Points, rectangles and curves. On a page, y grows downwards.

use std::fmt;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    fn towards(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1} {:.1}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Rectangle {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rectangle {
    pub fn around(Point { x, y }: Point, width: f64, height: f64) -> Self {
        let (across, down) = (width / 2.0, height / 2.0);
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        Point { x: self.left.midpoint(self.right), y: self.top.midpoint(self.bottom) }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        let across = self.left < other.right && other.left < self.right;
        across && self.top < other.bottom && other.top < self.bottom
    }

    /// Where the line from the centre towards a point crosses the border.
    pub fn rim(self, point: Point) -> Point {
        let centre = self.centre();
        let across = self.width() / 2.0 / (point.x - centre.x).abs();
        let down = self.height() / 2.0 / (point.y - centre.y).abs();
        centre.towards(point, across.min(down))
    }
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
pub struct Curve {
    pub start: Point,
    pub control: Point,
    pub end: Point,
}

impl Curve {
    /// From rim to rim, with its control point `bend` to one side of the straight line.
    pub fn between(from: Rectangle, to: Rectangle, bend: f64) -> Self {
        let (a, b) = (from.centre(), to.centre());
        let (middle, share) = (a.towards(b, 0.5), bend / a.distance(b));
        let control =
            Point { x: middle.x - (b.y - a.y) * share, y: middle.y + (b.x - a.x) * share };
        Self { start: from.rim(control), control, end: to.rim(control) }
    }

    /// `share` runs from 0 at the start to 1 at the end.
    pub fn at(self, share: f64) -> Point {
        self.start
            .towards(self.control, share)
            .towards(self.control.towards(self.end, share), share)
    }

    /// Squares of this side, which together cover the curve.
    pub fn cover(self, side: f64) -> impl Iterator<Item = Rectangle> {
        let length = self.start.distance(self.control) + self.control.distance(self.end);
        let steps = (length / side).ceil().max(1.0);
        (0..=steps as usize)
            .map(move |step| Rectangle::around(self.at(step as f64 / steps), side, side))
    }
}
