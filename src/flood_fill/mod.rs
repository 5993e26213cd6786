//! Recolours the region around a pixel.
