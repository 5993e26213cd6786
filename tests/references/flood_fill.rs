//! Each approach against an independent oracle.
