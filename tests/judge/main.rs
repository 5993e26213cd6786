//! The judge, tested through the real binary and real compilers.

mod cases;
mod course;
mod cpp;
mod explain;
mod fixes;
mod guide;
mod java;
mod languages;
mod lines;
mod pasting;
mod practice;
mod processes;
mod python;
mod rust;
mod reasons;
mod sandbox;
mod shapes;
mod stress;
mod teaching;
mod the_kit;
mod verdicts;
mod watch;
