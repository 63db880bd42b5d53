//! What Linux knows of a process.

use std::fs;

use crate::Result;

/// The time that it has spent running, which a busy machine does not stretch as it does the clock.
pub fn cpu_seconds(id: u32) -> Result<f64> {
    let schedule = fs::read_to_string(format!("/proc/{id}/schedstat"))?;
    Ok(schedule.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e9)
}

pub fn peak_megabytes(id: u32) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}

/// Does some work, and gives its result with the CPU time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> Result<(T, f64)> {
    let start = cpu_seconds(std::process::id())?;
    let result = work();
    Ok((result, cpu_seconds(std::process::id())? - start))
}

/// The median and the longest.
pub fn spread(mut seconds: Vec<f64>) -> String {
    seconds.sort_by(f64::total_cmp);
    match (seconds.get(seconds.len() / 2), seconds.last()) {
        (Some(median), Some(longest)) => format!("median {median:.2} s, longest {longest:.2} s"),
        _ => "none".to_owned(),
    }
}
