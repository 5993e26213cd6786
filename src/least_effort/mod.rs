//! The route whose steepest step is least.
