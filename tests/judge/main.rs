//! The judge, tested through the real binary and real compilers.

mod cases;
mod explain;
mod languages;
mod practice;
mod processes;
mod sandbox;
mod stress;
mod teaching;
mod the_kit;
mod verdicts;
mod watch;
