//! A program whose lines can be waited for.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;

use super::PATIENCE;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
    seen: Vec<String>,
}

pub struct Ended {
    pub status: Option<i32>,
    pub lines: Vec<String>,
    pub errors: String,
}

pub fn cli(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe-cli"));
    command.args(arguments).env("TIC_TAC_TOE_HOST", "127.0.0.1").env("TIC_TAC_TOE_WEB", "");
    command
}

pub fn terminal(arguments: &[&str]) -> Process {
    Process::start(&mut cli(arguments))
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { child, lines, seen: Vec::new() }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Types each word on a line of its own.
    pub fn types(&mut self, words: &str) -> &mut Self {
        let lines = words.replace(' ', "\n") + "\n";
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        self
    }

    /// Reads on to a line that starts so, and gives the rest of it.
    #[track_caller]
    pub fn wait_for(&mut self, start: &str) -> String {
        while let Some(line) = self.next_line() {
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
        let Ended { lines, errors, .. } = self.finish();
        panic!("it ended without {start:?}:\n{}\n{errors}", lines.join("\n"));
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Ends its input, and waits for it to exit.
    #[track_caller]
    pub fn finish(&mut self) -> Ended {
        drop(self.child.stdin.take());
        while self.next_line().is_some() {}
        let mut errors = String::new();
        self.child.stderr.as_mut().unwrap().read_to_string(&mut errors).unwrap();
        Ended { status: self.child.wait().unwrap().code(), lines: self.seen.clone(), errors }
    }

    #[track_caller]
    fn next_line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert!(line != Err(RecvTimeoutError::Timeout), "stuck after:\n{}", self.seen.join("\n"));
        self.seen.extend(line.clone());
        line.ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Ended {
    /// The rest of each line that starts so, less a full stop.
    pub fn after(&self, start: &str) -> Vec<&str> {
        let rests = self.lines.iter().filter_map(|line| line.strip_prefix(start));
        rests.map(|rest| rest.trim_end_matches('.')).collect()
    }

    #[track_caller]
    pub fn failed_with(&self, words: &str) {
        assert_eq!(self.status, Some(1), "{}", self.errors);
        assert!(self.errors.contains(words), "{}", self.errors);
    }
}
