//! What all C++ builds share: the flags, the precompiled header and the driver's object file.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::languages::toolchain::{self, Tool};
use crate::support::{cache, parallel};

const FILES: [(&str, &str); 4] = [
    ("driver.hpp", include_str!("../../drivers/cpp/driver.hpp")),
    ("driver.cpp", include_str!("../../drivers/cpp/driver.cpp")),
    ("prelude.hpp", include_str!("../../drivers/cpp/prelude.hpp")),
    (
        "probe.cpp",
        "namespace ladder_judge { class Case; }\nvoid ladder_judge_call(ladder_judge::Case&) {}\n",
    ),
];
/// `-Og` compiles much faster than `-O2` under the sanitizers, and the time factor covers
/// the difference. The assertions catch an index past a vector's size but within its capacity.
const FLAGS: [&str; 6] = ["-Og", "-g1", "-w", "-pthread", "-pipe", "-D_GLIBCXX_ASSERTIONS"];
/// The four checks left out slow the build, and add little to AddressSanitizer's.
const SANITIZERS: [&str; 5] = [
    "-fsanitize=address,undefined",
    "-fno-sanitize=vptr,alignment,pointer-overflow,object-size",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-DJUDGE_SANITIZED",
];
const STANDARDS: [&str; 3] = ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];

#[derive(Hash)]
pub struct Runtime {
    compiler: Tool,
    folder: PathBuf,
    flags: Vec<String>,
    pub is_sanitized: bool,
}

impl Runtime {
    pub fn find(compiler: Tool) -> Result<Self> {
        // The probe is run each time: a debugger or `ulimit -v` stops sanitizers that built well.
        let sanitized = prepare(&compiler, &SANITIZERS).ok().filter(|folder| {
            let mut probe = Command::new(folder.join("probe"));
            configure_sanitizers(&mut probe, 1024, false);
            toolchain::run(&mut probe, folder).is_ok_and(|output| output.succeeded)
        });
        let is_sanitized = sanitized.is_some();
        let folder = sanitized.map_or_else(|| prepare(&compiler, &[]), Ok)?;
        let flags = fs::read_to_string(folder.join("flags"))?.lines().map(String::from).collect();
        Ok(Self { compiler, folder, flags, is_sanitized })
    }

    pub fn compile(&self, folder: &Path, with_prelude: bool) -> Result<toolchain::Output> {
        let header = self.folder.join(if with_prelude { "prelude.hpp" } else { "driver.hpp" });
        let mut command = self.compiler.command();
        command.args(&self.flags).arg("-include").arg(header).args(["-idirafter", "stubs"]);
        command.args(["__judge.cpp", "-osolution"]).arg(self.folder.join("driver.o"));
        toolchain::run(&mut command, folder)
    }
}

fn prepare(compiler: &Tool, sanitizers: &[&str]) -> Result<PathBuf> {
    cache::entry("cpp-runtime", (compiler, FILES, FLAGS, sanitizers), |folder| {
        cache::fill(folder, &FILES)?;
        let mut outcome: Result<()> = Ok(());
        for standard in STANDARDS {
            let flags = [&FLAGS, sanitizers, &[standard]].concat();
            let run = |more: &[&str]| {
                toolchain::run_or_fail(compiler.command().args(&flags).args(more), folder)
            };
            // This is quick, so a compiler that lacks the sanitizers is found out early.
            outcome = run(&["-shared", "-fPIC", "probe.cpp", "-oprobe"]).and_then(|()| {
                // Debug data in the driver's object makes g++'s sanitizers lose the learner's lines.
                let (header, driver) = parallel::join(
                    || run(&["-xc++-header", "prelude.hpp", "-oprelude.hpp.gch"]),
                    || {
                        run(&["-c", "-g0", "driver.cpp"])
                            .and_then(|()| run(&["probe.cpp", "driver.o", "-oprobe"]))
                    },
                );
                header
                    .and(driver)
                    .and_then(|()| cache::fill(folder, &[("flags", flags.join("\n"))]))
            });
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    })
}

pub fn configure_sanitizers(command: &mut Command, most_mib: u64, finds_lines: bool) {
    let shared = format!("symbolize={}:color=never:allow_addr2line=1", u8::from(finds_lines));
    let address = format!(
        "{shared}:detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0:malloc_context_size=0:\
         alloc_dealloc_mismatch=0:quarantine_size_mb=8:detect_stack_use_after_return=0:\
         verify_asan_link_order=0:hard_rss_limit_mb={most_mib}:max_allocation_size_mb={most_mib}:\
         stack_trace_format='{}%s:%l'",
        super::reports::FRAME
    );
    // Aborting hands over to AddressSanitizer, which prints the stack.
    command.env("ASAN_OPTIONS", address).env("UBSAN_OPTIONS", format!("{shared}:abort_on_error=1"));
}
