//! The minutes until rot has spread to every orange.
