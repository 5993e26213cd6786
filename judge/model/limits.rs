//! What one case may use.

use std::time::Duration;

pub const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub print_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cpu: Duration::from_secs(2), memory_bytes: 256 * MIB, print_bytes: 32 * MIB }
    }
}

impl Limits {
    /// The highest limits that may be asked for.
    pub const MOST_MS: u64 = 3_600_000;
    pub const MOST_MIB: u64 = 65_536;

    /// Below the memory limit, so that endless recursion is named as a stack overflow.
    pub fn stack_bytes(&self) -> u64 {
        (self.memory_bytes / 2).clamp(MIB, 512 * MIB)
    }

    /// The limit plus what printing that much may have cost, since prints never change a verdict.
    pub fn cpu_with_prints(&self, lines: u64, bytes: u64) -> Duration {
        self.cpu + Duration::from_nanos(5_000 * lines + 10 * bytes)
    }
}
