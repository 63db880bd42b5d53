//! Has glibc give large blocks of memory back when they are freed.
//!
//! Left alone, it keeps as much as the largest window ever needed: about 50 MB after some resizing.
//! Without `unsafe`, only the environment can tell it otherwise, and it reads that as a program starts.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// In bytes: blocks from this size on get pages of their own.
const THRESHOLD: (&str, &str) = ("MALLOC_MMAP_THRESHOLD_", "131072");
/// Otherwise the heap would shrink and grow again in every frame.
const SLACK: [(&str, &str); 2] =
    [("MALLOC_TRIM_THRESHOLD_", "2097152"), ("MALLOC_TOP_PAD_", "1048576")];

/// Starts this program again in the same process. If that fails, it goes on as it is.
pub(super) fn restart_with_threshold() {
    if env::var_os(THRESHOLD.0).is_none()
        && let Ok(program) = env::current_exe()
    {
        let _ =
            Command::new(program).args(env::args_os().skip(1)).envs([THRESHOLD]).envs(SLACK).exec();
    }
}
