//! Python: files as people write them, every type, and the toolchain.
