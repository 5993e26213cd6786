//! The CPU time and memory of a living process. Each is `None` once the process has ended.
//!
//! `ru_maxrss` is of no use here: it counts what the parent held at the fork.

pub use platform::{cpu_time, peak_resident_bytes};

#[cfg(not(target_os = "macos"))]
mod platform {
    use std::io::Read;
    use std::time::Duration;

    pub fn cpu_time(pid: libc::pid_t) -> Option<Duration> {
        let mut clock: libc::clockid_t = 0;
        let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
        // SAFETY: both pointers are to live values of the right type.
        let read = unsafe {
            libc::clock_getcpuclockid(pid, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    pub fn peak_resident_bytes(pid: libc::pid_t) -> Option<u64> {
        let mut buffer = [0; 4096];
        let mut file = std::fs::File::open(format!("/proc/{pid}/status")).ok()?;
        let length = file.read(&mut buffer).ok()?;
        let status = String::from_utf8_lossy(&buffer[..length]);
        // Some kernels, such as gVisor's, keep no high-water mark.
        let (_, rest) = status.split_once("VmHWM:").or_else(|| status.split_once("VmRSS:"))?;
        Some(1024 * rest.split_whitespace().next()?.parse::<u64>().ok()?)
    }
}

#[cfg(target_os = "macos")]
mod platform {
    use std::time::Duration;

    fn usage(pid: libc::pid_t) -> Option<libc::rusage_info_v4> {
        // SAFETY: all zeros is a valid value, and this flavour writes exactly that struct.
        unsafe {
            let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
            let out = (&raw mut usage).cast();
            (libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V4, out) == 0).then_some(usage)
        }
    }

    pub fn cpu_time(pid: libc::pid_t) -> Option<Duration> {
        unsafe extern "C" {
            safe fn mach_timebase_info(fraction: &mut [u32; 2]) -> i32;
        }
        let mut tick: [u32; 2] = [1, 1];
        mach_timebase_info(&mut tick);
        let ticks = usage(pid).map(|usage| usage.ri_user_time + usage.ri_system_time)?;
        Some(Duration::from_nanos(ticks * u64::from(tick[0]) / u64::from(tick[1])))
    }

    pub fn peak_resident_bytes(pid: libc::pid_t) -> Option<u64> {
        usage(pid).map(|usage| usage.ri_lifetime_max_phys_footprint)
    }
}
