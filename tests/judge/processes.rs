//! A solution's process: how it starts, is measured, is suspended and ends.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use crate::sandbox::*;

/// A solution that starts a child, writes both process ids to `ids`, and spins for half a minute.
pub fn spinner(sandbox: &Sandbox) -> String {
    format!(
        "fn ladder_length(_: String, _: String, _: Vec<String>) -> i32 {{
            let child = std::process::Command::new(\"sleep\").arg(\"30\").spawn().unwrap();
            std::fs::write({:?}, format!(\"{{}} {{}}\\n\", std::process::id(), child.id())).unwrap();
            let start = std::time::Instant::now();
            while start.elapsed().as_secs() < 30 {{}}
            2
        }}",
        sandbox.path("ids")
    )
}

pub fn spinner_ids(sandbox: &Sandbox) -> Vec<String> {
    let ids = || std::fs::read_to_string(sandbox.path("ids")).unwrap_or_default();
    eventually("the solution starts", || ids().ends_with('\n'));
    ids().split_whitespace().map(String::from).collect()
}

/// The letter that `ps` shows, or `None` for a process that is gone.
fn state(id: &str) -> Option<u8> {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    state.trim_ascii().first().copied()
}

pub fn assert_all_end(ids: &[String]) {
    eventually("the processes end", || ids.iter().all(|id| matches!(state(id), None | Some(b'Z'))));
}

pub fn signal(child: &Child, signal: i32) {
    // SAFETY: takes no pointers, and the child is ours and not yet reaped.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

#[test]
fn after_a_time_out() {
    let sandbox = Sandbox::empty();
    sandbox.write("spin.rs", spinner(&sandbox));
    sandbox.judge("run spin.rs --time-limit 200").exits(1).says("time_limit");
    assert_all_end(&spinner_ids(&sandbox));
}

#[test]
fn after_a_signal() {
    for number in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let sandbox = Sandbox::empty();
        sandbox.write("spin.rs", spinner(&sandbox));
        sandbox.case("case.toml", "a>b b");
        let judge = sandbox
            .command("run spin.rs --cases case.toml --time-limit 60000 --json")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let ids = spinner_ids(&sandbox);
        signal(&judge, number);
        let output = judge.wait_with_output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_all_end(&ids);
    }
}

/// A right solution to the one case in `case.toml`, which first does `work`.
fn solution_that(work: &str) -> Sandbox {
    let sandbox = Sandbox::empty();
    sandbox.case("case.toml", "a>b b");
    sandbox.write(
        "solution.rs",
        format!("fn ladder_length(_: String, _: String, _: Vec<String>) -> i32 {{ {work} 2 }}"),
    );
    sandbox
}

/// It writes its id to the file `$IDS`, and then waits until that file is removed.
const WAIT_TO_BE_LET_GO: &str = r#"
    let ids = std::env::var("IDS").unwrap();
    std::fs::write(&ids, format!("{}\n", std::process::id())).unwrap();
    for _ in 0..3000 {
        if std::fs::exists(&ids).unwrap() {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }"#;

fn waiting_judge(sandbox: &Sandbox) -> Command {
    let mut judge = sandbox.command("run solution.rs --cases case.toml --time-limit 20000");
    judge.env("IDS", sandbox.path("ids")).process_group(0).stdout(Stdio::null());
    judge
}

#[test]
fn ctrl_z_stops_the_solution_too_and_both_go_on() {
    let sandbox = solution_that(WAIT_TO_BE_LET_GO);
    let mut judge = waiting_judge(&sandbox).spawn().unwrap();
    let ids = [spinner_ids(&sandbox).remove(0), judge.id().to_string()];
    for _ in 0..2 {
        signal(&judge, libc::SIGTSTP);
        eventually("both stop", || ids.iter().all(|id| state(id) == Some(b'T')));
        signal(&judge, libc::SIGCONT);
        eventually("both go on", || ids.iter().all(|id| state(id) != Some(b'T')));
    }
    std::fs::remove_file(sandbox.path("ids")).unwrap();
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    use libc::{SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    const IGNORED: [i32; 6] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCHLD];
    let sandbox = solution_that(WAIT_TO_BE_LET_GO);
    let mut command = waiting_judge(&sandbox);
    // SAFETY: `signal` takes no pointers, and is safe between fork and exec.
    unsafe {
        command.pre_exec(|| {
            for number in IGNORED {
                libc::signal(number, libc::SIG_IGN);
            }
            Ok(())
        })
    };
    let mut judge = command.spawn().unwrap();
    spinner_ids(&sandbox);
    IGNORED.into_iter().for_each(|number| signal(&judge, number));
    std::fs::remove_file(sandbox.path("ids")).unwrap();
    eventually("the judge ends", || judge.try_wait().unwrap().is_some());
    assert!(judge.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_measured_for_a_user_in_many_groups() {
    let sandbox = solution_that("std::hint::black_box(vec![1_u8; 100 << 20]);");
    let mut judge = sandbox.command("run solution.rs --cases case.toml --memory-limit 32");
    let groups: Vec<libc::gid_t> = (1_000_000_000..).take(600).collect();
    // SAFETY: the pointer is to that many live ids. Only root is let, and others judge as they are.
    unsafe {
        judge.pre_exec(move || {
            libc::setgroups(groups.len(), groups.as_ptr());
            Ok(())
        })
    };
    Ran::of(&mut judge, "").exits(1).says("memory_limit");
}

#[cfg(target_os = "linux")]
#[test]
fn a_solution_that_waits_for_a_core_is_not_asleep() {
    // It shares one core with a spinner, at the lowest priority, for many times its limit.
    let sandbox = solution_that(
        r#"unsafe extern "C" {
            fn sched_getcpu() -> i32;
            fn sched_setaffinity(thread: i32, bytes: usize, cores: *const u8) -> i32;
            fn nice(change: i32) -> i32;
        }
        let (core, mut cores) = (unsafe { sched_getcpu() } as usize, [0_u8; 512]);
        cores[core / 8] = 1 << (core % 8);
        assert_eq!(unsafe { sched_setaffinity(0, cores.len(), cores.as_ptr()) }, 0);
        let spin = "i=0; while [ $i -lt 5000000 ]; do i=$((i + 1)); done";
        let mut rival = std::process::Command::new("sh").args(["-c", spin]).spawn().unwrap();
        unsafe { nice(19) };
        let start = std::time::Instant::now();
        while start.elapsed().as_millis() < 1500 {}
        rival.kill().unwrap();"#,
    );
    sandbox.judge("run solution.rs --cases case.toml --time-limit 250").exits(0);
}

/// Loaded into Python before the driver, it spoils the first `$FAILURES` starts as `$FAULT` says.
#[cfg(target_os = "linux")]
const SABOTEUR: &str = r#"
    #[used]
    #[unsafe(link_section = ".init_array")]
    static AT_START: extern "C" fn() = sabotage;

    extern "C" fn sabotage() {
        let setting = |name| std::env::var(name).unwrap_or_default();
        let program = std::env::current_exe().unwrap();
        let is_python = program.file_name().unwrap().to_string_lossy().starts_with("python");
        let starts = std::fs::read_to_string(setting("STARTS")).unwrap();
        if !is_python || setting("JUDGE_DRIVER").is_empty() || starts.len().to_string() == setting("FAILURES") {
            return;
        }
        std::fs::write(setting("STARTS"), starts + "x").unwrap();
        match setting("FAULT").as_str() {
            "complain" => eprintln!("no room for the heap\x1b[2J"),
            "flood" => (0..400).for_each(|_| eprint!("{}", "DEADLYSIGNAL\n".repeat(4000))),
            "hang" => std::thread::sleep(std::time::Duration::from_secs(30)),
            "hoard" => {
                let _held = std::hint::black_box(vec![1_u8; 70 << 20]);
                std::thread::sleep(std::time::Duration::from_secs(5));
            }
            // The stack's size, which comes last, follows from the memory limit.
            "cramped" if !setting("JUDGE_DRIVER").ends_with(" 1048576") => return,
            _ => {}
        }
        std::process::exit(3);
    }"#;

#[cfg(target_os = "linux")]
#[test]
fn what_fails_before_the_solution_is_loaded_is_no_verdict() {
    if !can_judge("py") {
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.case("case.toml", "a>b b");
    sandbox.write("right.py", "def ladderLength(a, b, c):\n    return 2\n");
    sandbox.write("saboteur.rs", SABOTEUR);
    // The loader cannot take a path with a space in it, as the sandbox's has.
    let library = tempfile::tempdir().unwrap();
    let library = library.path().join("saboteur.so");
    let options = ["--edition=2021", "--crate-type=cdylib", "saboteur.rs", "-o"];
    Ran::of(sandbox.program("rustc").args(options).arg(&library), "").exits(0);
    let judge = |fault: &str, failures: &str, memory_mib: u32| {
        sandbox.write("starts", "");
        let line = format!("run right.py --cases case.toml --memory-limit {memory_mib}");
        let mut judge = sandbox.command(&line);
        judge.env("LD_PRELOAD", &library).env("STARTS", sandbox.path("starts"));
        Ran::of(judge.env("FAULT", fault).env("FAILURES", failures), "")
    };

    for (fault, failures) in [("complain", "3"), ("flood", "2"), ("hoard", "2"), ("hang", "1")] {
        judge(fault, failures, 40).exits(0);
        assert_eq!(read(sandbox.path("starts")).len().to_string(), failures);
    }
    judge("complain", "all", 8)
        .exits(2)
        .says("exited with code 3 before the solution was loaded")
        .says("no room for the heap")
        .never_says("\x1b");
    judge("silent", "all", 40).exits(2).says("It printed nothing");
    judge("flood", "all", 40).exits(2).says("printed without end").says("DEADLYSIGNAL");
    judge("hoard", "all", 40).exits(2).says("ran out of memory");
    judge("cramped", "all", 1).exits(1).says("memory_limit");
}

#[test]
fn a_failure_while_loading_is_the_solutions_and_keeps_its_prints() {
    if !can_judge("py") {
        return;
    }
    let sandbox = Sandbox::empty();
    sandbox.case("case.toml", "a>b b");
    for failure in ["1 // 0", "os._exit(4)"] {
        let table = format!("import os\nTABLE = [print('building', flush=True), {failure}]\n");
        sandbox.write("loads.py", table + "def ladderLength(a, b, c):\n    return len(TABLE)\n");
        let report = sandbox.judge("run loads.py --cases case.toml --json").exits(1).json();
        assert_eq!(report["verdict"], "runtime_error", "{report}");
        assert_eq!(report["failure"]["prints"], "building", "{report}");
    }
}
