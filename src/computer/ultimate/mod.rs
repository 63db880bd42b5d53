//! Ultimate, which is far too large to solve, and so is searched.

mod advice;
mod levels;
mod playout;
mod tactics;
mod thinker;
mod tree;

pub(super) use advice::{lines, oversight};
pub(super) use levels::LADDER;
pub(super) use thinker::Thinker;
