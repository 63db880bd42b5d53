//! Ultimate, which is far too large to solve, and so is searched.

mod advice;
mod bounds;
mod features;
mod levels;
mod network;
mod node;
mod tactics;
mod thinker;
mod tree;

pub(super) use advice::{lines, oversight};
pub(super) use levels::LADDER;
pub(super) use thinker::Thinker;
