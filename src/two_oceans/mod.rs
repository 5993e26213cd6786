//! The cells that drain to both oceans.
