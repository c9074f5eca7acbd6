//! Has glibc give back the memory that long bodies took.
//!
//! By default it keeps freed blocks of up to 32 MiB in a heap for each thread, and a few bursts of
//! uploads leave the server far past its budgets. `mallopt` is unsafe code, so the same settings go
//! in the environment, which glibc reads only as a program starts.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// See mallopt(3).
const SETTINGS: [(&str, usize); 3] = [
    ("MALLOC_ARENA_MAX", 4),
    ("MALLOC_MMAP_THRESHOLD_", 1 << 20),
    ("MALLOC_TRIM_THRESHOLD_", 2 << 20),
];
/// The settings cannot be the sign, since glibc removes them for a program with capabilities.
const IS_TUNED: &str = "HANOI_MALLOC_TUNED";

/// Starts the program again in this process, with each setting that the host has not made. It
/// returns if that has been done, or cannot be.
pub fn restart_tuned() {
    let (Ok(program), None) = (env::current_exe(), env::var_os(IS_TUNED)) else {
        return;
    };
    let unset = (SETTINGS.into_iter()).filter(|(name, _)| env::var_os(name).is_none());
    let mut arguments = env::args_os();
    let error = Command::new(program)
        .arg0(arguments.next().unwrap_or_default())
        .args(arguments)
        .envs(unset.map(|(name, value)| (name, value.to_string())))
        .env(IS_TUNED, "1")
        .exec();
    tracing::warn!("cannot tune the allocator, so more memory may be used: {error}");
}
