//! Whether prerequisites are free of cycles.
