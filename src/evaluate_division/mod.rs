//! Ratios that follow from other ratios.
