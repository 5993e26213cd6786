//! Captures the regions that do not touch the border.
