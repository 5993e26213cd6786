//! A process as macOS describes it through `libproc`.

use std::io;
use std::time::Duration;

fn usage(pid: libc::pid_t) -> io::Result<libc::rusage_info_v4> {
    // SAFETY: all zeros is a valid value, and this flavour writes exactly that struct.
    unsafe {
        let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
        match libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V4, (&raw mut usage).cast()) {
            0 => Ok(usage),
            _ => Err(io::Error::last_os_error()),
        }
    }
}

pub fn cpu_time(pid: libc::pid_t) -> Option<Duration> {
    unsafe extern "C" {
        safe fn mach_timebase_info(fraction: &mut [u32; 2]) -> i32;
    }
    let mut tick: [u32; 2] = [1, 1];
    mach_timebase_info(&mut tick);
    let ticks = usage(pid).ok().map(|usage| usage.ri_user_time + usage.ri_system_time)?;
    Some(Duration::from_nanos(ticks * u64::from(tick[0]) / u64::from(tick[1])))
}

pub fn peak_resident_bytes(pid: libc::pid_t) -> io::Result<Option<u64>> {
    match usage(pid) {
        Ok(usage) => Ok(Some(usage.ri_lifetime_max_phys_footprint)),
        Err(error) if error.raw_os_error() == Some(libc::ESRCH) => Ok(None),
        Err(error) => Err(error),
    }
}

pub fn is_runnable(pid: libc::pid_t) -> bool {
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: all zeros is a valid value, and the call writes at most `size` bytes of it.
    unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        let written =
            libc::proc_pidinfo(pid, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        // The count takes in the threads that wait for a core.
        written == size && task.pti_numrunning > 0
    }
}
