//! Every shortest ladder. The end word need not be in the dictionary.

pub mod parent_graph;

pub mod bidirectional;

pub mod tuned;
