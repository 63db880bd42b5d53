//! Alpha-beta search, one depth after another. It keeps its own stack, so that it can pause anywhere.

use super::board::Board;
use super::choices::Pressure;
use super::forcing::{plain_win, play_out, win_by_fours};
use super::frame::{Frame, MOVE, Question};
use super::score::{self, LIKELY_WIN, PROVEN, WIN};
use super::shapes::Threat;
use super::spots::Spot;
use super::table::{Finding, Table};
use crate::computer::Prospect;

const LONGEST_LINE: usize = 100;
const DEEPEST: i32 = 40 * MOVE;
/// A position that looks this much too good, for each unit of depth, is not searched.
const MARGIN: i32 = 12;

pub struct Tree {
    root: Board,
    board: Board,
    table: Table,
    frames: Vec<Frame>,
    /// How many of the frames are in use.
    ply: usize,
    depth: i32,
    /// The best line so far. It is never empty.
    line: Vec<Spot>,
    score: i32,
    is_finished: bool,
}

impl Tree {
    /// Starts on a board that has an empty square. Of moves that seem as good, it plays `first`.
    pub fn new(board: Board, table: Table, first: Spot) -> Self {
        let mut frames: Vec<Frame> = (0..=LONGEST_LINE).map(|_| Frame::default()).collect();
        frames[0].is_root = true;
        let (root, score) = (board.clone(), score::by_looks(&board));
        let line = vec![first];
        let mut tree =
            Self { root, board, table, frames, ply: 0, depth: 0, line, score, is_finished: false };
        tree.deepen();
        tree
    }

    /// Searches until it has tried about so many more moves.
    pub fn grow(&mut self, work: u64) {
        let end = self.board.work + work;
        while self.board.work < end && !self.is_finished {
            self.step();
        }
    }

    pub const fn work(&self) -> u64 {
        self.board.work
    }

    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Whether more search could change only the score: the move is a block, or the game's first.
    pub fn has_no_choice(&self) -> bool {
        Pressure::on(&self.root) == Pressure::Four || self.root.is_blank()
    }

    pub fn into_table(self) -> Table {
        self.table
    }

    pub fn best(&self) -> Spot {
        self.line[0]
    }

    pub const fn score(&self) -> i32 {
        self.score
    }

    /// The moves that it expects. A proven win goes on to the move that completes the run.
    pub fn line(&self) -> Vec<Spot> {
        let mut line = self.line.clone();
        let wins_at_once = self.root.threat(self.best(), self.root.turn) == Threat::Five;
        if score::proof(self.score) == Some(Prospect::Win) && !wins_at_once {
            play_out(self.root.clone(), &mut line);
        }
        line
    }

    fn deepen(&mut self) {
        self.depth += MOVE;
        if let Some(win) = plain_win(&self.board) {
            (self.line, self.score) = (vec![win.first], WIN - win.moves);
        }
        let deepest = DEEPEST.min(2 * MOVE * self.board.empty_count as i32);
        self.is_finished = self.score.abs() > PROVEN || self.depth > deepest;
        let (frame, pressure) = (&mut self.frames[0], Pressure::on(&self.board));
        frame.begin(Question { depth: self.depth, alpha: -WIN, beta: WIN }, pressure);
        match pressure {
            Pressure::None if self.root.is_blank() => frame.choices.list_only(self.line[0]),
            Pressure::None => frame.choices.list_all(&self.board),
            _ => frame.choices.list(&self.board, pressure),
        }
        frame.choices.prefer(self.line[0]);
    }

    /// Begins the next move of the deepest position, or else leaves that position.
    fn step(&mut self) {
        let frame = &mut self.frames[self.ply];
        let mut answer = if let Some((spot, question)) = frame.next() {
            frame.current = (spot, question);
            self.board.play(spot);
            self.enter(question)
        } else {
            self.leave()
        };
        while let Some(score) = answer {
            answer = self.hear(-score);
        }
    }

    /// Answers a question about the position after a move, or else opens a frame for it.
    fn enter(&mut self, question: Question) -> Option<i32> {
        let (board, ply) = (&mut self.board, self.ply as i32 + 1);
        let frame = &mut self.frames[self.ply + 1];
        frame.line.clear();
        if let Some(win) = plain_win(board) {
            return Some(WIN - ply - win.moves);
        } else if board.count(board.turn.other(), Threat::Five) > 1 {
            return Some(-WIN + ply + 2);
        } else if board.empty_count == 0 {
            return Some(0);
        }
        let known = self.table.get(board.hash(), ply);
        if let Some(known) = known.filter(|known| settles(known, question)) {
            return Some(known.score);
        }
        let (pressure, looks) = (Pressure::on(board), score::by_looks(board));
        if self.ply + 1 == LONGEST_LINE {
            return Some(looks);
        }
        if pressure != Pressure::Four {
            let is_leaf = question.depth <= if pressure == Pressure::None { 0 } else { -MOVE };
            let is_ample = looks - MARGIN * question.depth.max(0) >= question.beta;
            if is_ample
                && pressure == Pressure::None
                && !question.is_open()
                && question.beta > -LIKELY_WIN
            {
                return Some(looks);
            }
            if let Some(win) = win_by_fours(board, &mut frame.line) {
                frame.line.reverse();
                return Some(WIN - ply - win.moves);
            } else if is_leaf {
                return Some(looks);
            }
        }
        frame.begin(question, pressure);
        frame.choices.list(board, pressure);
        if let Some(known) = known {
            frame.choices.prefer(known.best);
        }
        self.ply += 1;
        None
    }

    /// Closes the deepest frame, and gives its score unless it is the root's.
    fn leave(&mut self) -> Option<i32> {
        let frame = &self.frames[self.ply];
        let (Question { depth, alpha, beta }, score) = (frame.question, frame.score());
        if self.ply == 0 {
            if score < -PROVEN {
                // The move that held out until now is the one that is hardest to answer.
                self.line.truncate(1);
            }
            self.score = score;
            self.deepen();
            return None;
        }
        let (is_floor, is_ceiling) = (score > alpha, score < beta && score < PROVEN);
        let finding = Finding { best: frame.best, depth, score, is_floor, is_ceiling };
        self.table.put(self.board.hash(), self.ply as i32, finding);
        self.ply -= 1;
        Some(score)
    }

    /// Takes in the score of the deepest frame's current move. That may raise a second question,
    /// and this gives its answer if there is one at once.
    fn hear(&mut self, score: i32) -> Option<i32> {
        let [frame, next, ..] = &mut self.frames[self.ply..] else { return None };
        if let Some(question) = frame.second_question(score) {
            frame.current.1 = question;
            return self.enter(question);
        }
        let (spot, _) = frame.current;
        self.board.undo(spot);
        if score > frame.best_score {
            (frame.best, frame.best_score) = (spot, score);
            if frame.question.is_open() {
                frame.line.clear();
                frame.line.push(spot);
                frame.line.extend(&next.line);
            }
            if frame.is_root && score > -LIKELY_WIN {
                self.line.clone_from(&frame.line);
                self.score = score;
            }
        }
        None
    }
}

/// Whether what is remembered answers a question. An open one needs its line, which is not kept.
#[inline]
fn settles(known: &Finding, question: Question) -> bool {
    let is_high = known.is_floor && known.score >= question.beta;
    let is_low = known.is_ceiling && known.score <= question.alpha;
    let is_deep = known.depth >= question.depth;
    let is_enough = is_high && (is_deep || known.score > PROVEN)
        || is_low && (is_deep || known.score < -PROVEN);
    is_enough && !question.is_open()
}
