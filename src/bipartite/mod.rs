//! Whether two colours are enough for a graph.
