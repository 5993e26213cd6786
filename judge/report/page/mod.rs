//! The page that plays a trace.
