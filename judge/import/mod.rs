//! From a problem's page and a right solution to a problem's folder.
