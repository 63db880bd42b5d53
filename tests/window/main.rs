//! The real window binary, on a virtual display. `scripts/test` installs what this needs.
#![cfg(all(feature = "window", target_os = "linux"))]
#![expect(clippy::unwrap_used, reason = "a failing helper should fail its test")]

mod desktop;
mod presenting;
mod screen_reader;

use std::fs;
use std::io::Read;
use std::process::Command;

use desktop::{Desktop, eventually};

/// Set `TIC_TAC_TOE_PROGRAM` to test an installed game.
const GAME: &str = match option_env!("TIC_TAC_TOE_PROGRAM") {
    Some(installed) => installed,
    None => env!("CARGO_BIN_EXE_tic-tac-toe"),
};
const SAVE: &str = include_str!("../fixtures/save-v1.json");

const PAPER: [u8; 3] = [0xf7, 0xf4, 0xee];
const YELLOW: [u8; 3] = [0xff, 0xc5, 0x2e];
const NIGHT: [u8; 3] = [0x1a, 0x1d, 0x24];
const WHITE: [u8; 3] = [0xff; 3];
const BLACK: [u8; 3] = [0x23, 0x28, 0x32];
const BLUE: [u8; 3] = [0x1c, 0x6f, 0xd1];
const ORANGE: [u8; 3] = [0xc8, 0x56, 0x08];
/// In the default window. The point on Rematch is clear of its label.
const REMATCH: [i32; 2] = [280, 650];

fn centre_of(cell: i32) -> [i32; 2] {
    [260 + ((cell - 1) % 3 - 1) * 144, 350 + ((cell - 1) / 3 - 1) * 144]
}

#[test]
fn a_win_and_a_rematch_by_mouse() {
    let desktop = Desktop::new();
    let mut game = desktop.launch(&mut desktop.command(GAME));
    desktop.shows_title("X to move");
    desktop.shows([5, 5], PAPER);

    for cell in [1, 4, 2, 5, 3] {
        desktop.click(centre_of(cell));
        if cell == 4 {
            desktop.shows([centre_of(4)[0] + 32, centre_of(4)[1]], ORANGE);
        }
    }
    desktop.shows_title("X wins");
    let joint = [centre_of(1)[0] + 72, centre_of(1)[1]];
    desktop.shows(joint, YELLOW);
    desktop.shows([centre_of(1)[0] + 50, centre_of(1)[1] + 30], BLUE);
    desktop.shows(REMATCH, BLACK);

    desktop.click(REMATCH);
    desktop.shows_title("X to move");
    desktop.shows(joint, PAPER);
    desktop.shows([centre_of(1)[0] + 20, centre_of(1)[1] + 20], WHITE);

    let (stdout, stderr) = (game.0.stdout.take().unwrap(), game.0.stderr.take().unwrap());
    drop(game);
    assert_eq!(std::io::read_to_string(stdout.chain(stderr)).unwrap(), "");
}

#[test]
fn a_won_boards_line_gives_way_to_its_big_mark() {
    let desktop = Desktop::new();
    let moves = ["--variant", "ultimate", "--moves", "51 15 52 25 53"];
    let _game = desktop.launch(desktop.command(GAME).args(moves));
    desktop.shows_title("O to move");
    desktop.shows([5, 5], PAPER);
    desktop.click(centre_of(3));
    desktop.shows_title("X to move");
    desktop.shows([centre_of(5)[0] + 25, centre_of(5)[1] + 25], BLUE);
}

#[test]
fn a_killed_game_comes_back() {
    let desktop = Desktop::new();
    let game = desktop.launch(&mut desktop.command(GAME));
    desktop.shows([5, 5], PAPER);
    desktop.click(centre_of(9));
    let save = desktop.home.path().join("tic-tac-toe/save.json");
    eventually("the save", || {
        fs::read_to_string(&save).is_ok_and(|json| json.contains(r#""moves":"9""#))
    });
    drop(game);
    eventually("the window to go", || desktop.title().is_empty());

    let _game = desktop.launch(&mut desktop.command(GAME));
    desktop.shows_title("O to move");
    desktop.shows(centre_of(9), BLUE);
}

/// A limit on file size fails a write partway, as a full disk does.
#[test]
fn a_full_disk_leaves_the_save_whole_and_the_game_playable() {
    let desktop = Desktop::new();
    let folder = desktop.home.path().join("tic-tac-toe");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("save.json"), SAVE).unwrap();

    let limited = "trap '' XFSZ; ulimit -S -f 1; exec \"$0\" --opponent human";
    let game = desktop.launch(
        desktop.command("sh").args(["-c", limited, GAME]).env("MESA_SHADER_CACHE_DISABLE", "true"),
    );
    desktop.shows([5, 5], NIGHT);
    desktop.click(centre_of(2));
    desktop.shows_title("O to move");
    eventually("a try at saving", || folder.join("save.lock").exists());
    eventually("no half-written file", || fs::read_dir(&folder).unwrap().count() == 2);
    let saved = || fs::read_to_string(folder.join("save.json")).unwrap();
    assert_eq!(saved(), SAVE);

    // With room again, the next save has the move that could not be saved before.
    desktop.run(&format!("prlimit --fsize=unlimited --pid {}", game.0.id()));
    desktop.click(centre_of(3));
    eventually("both moves to be saved", || saved().contains(r#""moves":"2 3""#));
}

#[test]
fn without_a_display_or_a_driver_it_says_what_to_do() {
    let desktop = Desktop::new();
    for (variable, value, advice) in [
        ("DISPLAY", "", "no display"),
        ("VK_ICD_FILENAMES", "/nonexistent", "no usable graphics driver"),
    ] {
        let output = desktop.command(GAME).env(variable, value).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 3), "{message}");
        assert!(message.contains(advice) && message.contains("tic-tac-toe-cli"), "{message}");
    }
}

#[test]
fn a_ctrl_that_was_held_before_the_window_had_the_focus_counts() {
    let desktop = Desktop::new();
    let _game = desktop.launch(desktop.command(GAME).args(["--moves", "5"]));
    desktop.shows(centre_of(5), BLUE);
    // The root window takes the focus, with the pointer clear of the game.
    desktop.run(
        "xdotool search --onlyvisible --name Tic-Tac-Toe windowmove --sync 20 20 mousemove 1 1",
    );
    desktop.run("xdotool search --maxdepth 0 .* windowfocus keydown ctrl");
    desktop.focus();
    desktop.run("xdotool key z keyup ctrl");
    desktop.shows_title("X to move");
}

#[test]
fn moves_are_copied_and_pasted_between_two_windows() {
    let desktop = Desktop::new();
    let launch = |folder: &str, options: &[&str]| {
        let mut command = desktop.command(GAME);
        desktop.launch(command.env("XDG_DATA_HOME", desktop.home.path().join(folder)).args(options))
    };
    let _first = launch("first", &["--variant", "vanishing", "--moves", "1 4 2 5 9 7 3 1 6"]);
    desktop.shows([5, 5], PAPER);
    desktop.focus();
    desktop.run("xdotool key ctrl+c r");
    desktop.shows_title("X to move");
    desktop.run("xdotool search --onlyvisible --name Tic-Tac-Toe windowunmap --sync");

    let _second = launch("second", &[]);
    desktop.shows(centre_of(5), WHITE);
    desktop.focus();
    desktop.run("xdotool key ctrl+v");
    desktop.shows_title("X wins");
}

#[test]
fn on_a_low_screen_the_window_opens_no_taller_than_it() {
    let desktop = Desktop::new();
    let _game = desktop.launch(desktop.command(GAME).env("WINIT_X11_SCALE_FACTOR", "1.25"));
    desktop.shows_size("650x68");
    desktop.shows([5, 5], PAPER);
    desktop.click([325, 340]);
    desktop.shows_title("O to move");
    desktop.shows([325, 340], BLUE);
}

#[test]
fn on_a_screen_smaller_than_the_smallest_window_it_still_fits() {
    let desktop = Desktop::with_screen([1024, 600]);
    let _game = desktop.launch(desktop.command(GAME).env("WINIT_X11_SCALE_FACTOR", "2"));
    desktop.shows_size("1024x420");
    desktop.shows([1022, 418], PAPER);
    desktop.click([512, 210]);
    desktop.shows_title("O to move");
    desktop.shows([512, 210], BLUE);
}

#[test]
fn a_scale_that_makes_the_default_window_too_large_to_draw_is_no_failure() {
    let desktop = Desktop::with_screen([1024, 600]);
    let _game = desktop.launch(desktop.command(GAME).env("WINIT_X11_SCALE_FACTOR", "40"));
    desktop.shows_size("1024x420");
    desktop.shows([1022, 418], PAPER);
}

#[test]
fn a_window_that_is_made_too_large_to_draw_goes_back_to_the_largest() {
    let desktop = Desktop::new();
    let _game = desktop.launch(&mut desktop.command(GAME));
    desktop.shows([5, 5], PAPER);
    desktop.focus();
    for (too_wide, key, title) in [(17_000, 1, "O to move"), (20_000, 2, "X to move")] {
        desktop.resize([too_wide, 400]);
        desktop.shows_size("16384x400");
        // Bevy asks for the size again as the frame ends. A move shows that the frame is over.
        desktop.run(&format!("xdotool key {key}"));
        desktop.shows_title(title);
    }
    desktop.resize([520, 700]);
    desktop.shows(centre_of(9), WHITE);
    desktop.click(centre_of(5));
    desktop.shows_title("O to move");
    desktop.shows(centre_of(5), BLUE);
}

#[test]
fn options_are_answered_without_a_display() {
    for (argument, status, text) in [
        ("--help", 0, "--opponent"),
        ("--version", 0, concat!("tic-tac-toe ", env!("CARGO_PKG_VERSION"))),
        ("--moves=5,5", 2, "move 2 (\"5\"): cell 5 is taken"),
    ] {
        let output = Command::new(GAME).env_clear().arg(argument).output().unwrap();
        let printed = if status == 0 { output.stdout } else { output.stderr };
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8(printed).unwrap().contains(text));
    }
}
