//! Other programs, and what Linux knows of a process.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use crate::Result;

/// A program that is spoken to in lines. It ends when this is dropped, even if it ignores its input.
pub struct Program {
    process: Child,
    pub input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Program {
    pub fn start(path: &str, arguments: &[&str]) -> Result<Self> {
        let mut command = Command::new(path);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().map_err(|error| format!("cannot run {path}: {error}"))?;
        let input = process.stdin.take().ok_or("no input")?;
        let output = BufReader::new(process.stdout.take().ok_or("no output")?);
        Ok(Self { process, input, output })
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn read_line(&mut self) -> Result<String> {
        let line = (&mut self.output).lines().next().ok_or("the program has ended")??;
        Ok(line.trim().to_owned())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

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
