//! The whole app without a display, played through real pointer, touch and key events.

mod accessibility;
mod computer;
mod keyboard;
mod menu;
mod monkey;
mod pointer;
mod saving;
mod screen;
mod sight;
mod ultimate;

const X_WINS: &str = "1 4 2 5 3";
const DRAW: &str = "1 2 3 5 4 6 8 7 9";
