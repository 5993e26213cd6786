//! Nothing that a solution starts outlives its run.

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

pub fn assert_all_end(ids: &[String]) {
    let is_alive = |id: &String| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&state| state != b'Z')
    };
    eventually("the processes end", || !ids.iter().any(is_alive));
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
        let judge = sandbox
            .command("run spin.rs --time-limit 60000 --json")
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
