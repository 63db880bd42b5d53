//! The whole app without a display, played through real pointer, touch and key events.

mod accessibility;
mod afresh;
mod bigger;
mod by_link;
mod character;
mod clocks;
mod computer;
mod fields;
mod gestures;
mod keyboard;
mod languages;
mod learning;
mod live;
mod live_calls;
mod looks;
mod monkey;
mod pointer;
mod reactions;
mod review;
mod routes;
mod saving;
mod screen;
mod scripts;
mod sheets;
mod sight;
mod sizes;
mod transfer;
mod two_windows;
mod ultimate;
mod vanishing;

const X_WINS: &str = "1 4 2 5 3";
const DRAW: &str = "1 2 3 5 4 6 8 7 9";
/// Fifty moves of Ultimate, after which neither side has a line left.
const DEAD: &str = "47,79,92,26,65,55,58,86,63,31,13,36,64,48,81,14,45,59,96,61,11,12,28,83,32,23,\
    34,41,15,53,37,73,39,91,18,88,84,49,99,93,33,38,89,98,85,51,17,76,67,35";
const VERSION_1: &str = include_str!("../../../tests/fixtures/save-v1.json");
