//! A virtual display, with a home folder of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::Duration;

use tempfile::TempDir;

/// A process that ends with its test, pass or fail.
pub struct Running(pub Child);

impl Running {
    /// Starts a server that prints its address when it is ready.
    pub fn with_first_line(command: &mut Command) -> (Self, String) {
        let mut server =
            Self(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let line = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        (server, line)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    pub home: TempDir,
    _server: Running,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen([800, 800])
    }

    pub fn with_screen([width, height]: [u32; 2]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let (server, number) = Running::with_first_line(&mut xvfb);
        Self { display: format!(":{number}"), home: TempDir::new().unwrap(), _server: server }
    }

    /// A command that sees this desktop, and nothing of the user's own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::vars_os().filter(|(name, _)| name == "PATH"));
        command.envs(
            ["HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())),
        );
        command
            .env("DISPLAY", &self.display)
            .env("RUST_BACKTRACE", "1")
            .env("TIC_TAC_TOE_HOST", "127.0.0.1")
            .current_dir(self.home.path());
        command
    }

    pub fn launch(&self, command: &mut Command) -> Running {
        let game = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        eventually("a window", || !self.title().is_empty());
        game
    }

    pub fn run(&self, line: &str) -> Vec<u8> {
        let (program, arguments) = line.split_once(' ').unwrap();
        self.command(program).args(arguments.split(' ')).output().unwrap().stdout
    }

    pub fn title(&self) -> String {
        String::from_utf8(self.run("xdotool search --onlyvisible --name Tic-Tac-Toe getwindowname"))
            .unwrap()
    }

    pub fn click(&self, [x, y]: [i32; 2]) {
        self.run(&format!("xdotool mousemove {x} {y} click 1"));
    }

    pub fn focus(&self) {
        self.run("xdotool search --onlyvisible --name Tic-Tac-Toe windowfocus --sync");
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        self.run(&format!(
            "xdotool search --onlyvisible --name Tic-Tac-Toe windowsize {width} {height}"
        ));
    }

    pub fn shows_size(&self, size: &str) {
        eventually(size, || {
            let geometry =
                self.run("xdotool search --onlyvisible --name Tic-Tac-Toe getwindowgeometry");
            String::from_utf8(geometry).unwrap().contains(&format!("Geometry: {size}"))
        });
    }

    pub fn shows_title(&self, state: &str) {
        eventually(state, || self.title() == format!("{state} - Tic-Tac-Toe\n"));
    }

    pub fn pixel(&self, [x, y]: [i32; 2]) -> Vec<u8> {
        self.run(&format!("import -silent -window root -crop 1x1+{x}+{y} -depth 8 rgb:-"))
    }

    pub fn shows(&self, point: [i32; 2], colour: [u8; 3]) {
        eventually(&format!("{colour:?} at {point:?}"), || {
            let pixel = self.pixel(point);
            pixel.len() == 3
                && pixel.iter().zip(colour).all(|(seen, wanted)| seen.abs_diff(wanted) <= 3)
        });
    }
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let came = (0..600).any(|_| {
        thread::sleep(Duration::from_millis(50));
        is_so()
    });
    assert!(came, "waited in vain for {what}");
}
