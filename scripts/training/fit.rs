//! Fits the network's weights to the games of `train-self-play`, by gradient descent with Adam.
//!
//! The argument is the number of passes over the games, which come on standard input. The weights
//! go to standard output.

// The features are private to the library, so they are compiled again here, with the rules.
#[path = "../../src/choice.rs"]
mod choice;
#[path = "../../src/computer/ultimate/features.rs"]
mod features;
#[allow(dead_code, unused_imports, reason = "only Ultimate's rules are needed")]
#[path = "../../src/game/mod.rs"]
mod game;

use std::error::Error;
use std::io::{Write, stdin, stdout};

use fastrand::Rng;
use features::{FEATURES, FIRST_OF_GAME, SYMMETRIES, UNITS, WEIGHT_SCALE};
use game::{Cell, Position, Ultimate, Variant};

const BATCH: usize = 512;
/// The size of the largest step. It falls evenly to nothing.
const LEARNING_RATE: f32 = 0.001;
/// So many steps at the start are smaller. At full size they would push every sum below zero, and
/// a unit that never counts never learns.
const WARM_UP: f32 = 300.0;
/// How much of each weight fades in a step, as a share of the learning rate.
const WEIGHT_DECAY: f32 = 0.02;
/// One sample in this many is kept out of the fitting, to measure the error on.
const HELD_OUT: usize = 50;

/// A number for each feature and unit.
type Table = Vec<[f32; UNITS]>;

struct Sample {
    features: Vec<u16>,
    /// The share of the points for the player to move.
    label: f32,
}

struct Network {
    weights: Table,
    /// What each feature becomes under each symmetry.
    transformed: Vec<[usize; SYMMETRIES]>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let passes: usize = std::env::args().nth(1).ok_or("usage: train-fit <passes>")?.parse()?;
    let mut samples = Vec::new();
    for game in stdin().lines() {
        read_game(&game?, &mut samples)?;
    }
    let split = samples.len() / HELD_OUT;
    let (held_out, training) = samples.split_at_mut(split);

    let network = fit(training, passes);
    if !held_out.is_empty() {
        let squared = |sample: &Sample| (network.predict(sample).0 - sample.label).powi(2);
        let error = (held_out.iter().map(squared).sum::<f32>() / held_out.len() as f32).sqrt();
        eprintln!(
            "Fitted {} positions. Root mean square error on others: {error:.4}",
            training.len()
        );
    }

    let stored = |weight: &f32| ((weight * WEIGHT_SCALE).round() as i16).to_le_bytes();
    let bytes: Vec<u8> = network.weights.iter().flatten().flat_map(stored).collect();
    Ok(stdout().write_all(&bytes)?)
}

fn read_game(game: &str, samples: &mut Vec<Sample>) -> Result<(), Box<dyn Error>> {
    let mut position = Position::new(Variant::Ultimate);
    for word in game.split(' ') {
        let (place, label) = word.split_once(['=', '?']).ok_or("a move has no label")?;
        let after = position.play(position.parse_move(place)?)?;
        // The search never asks the network about a game that is over, or about to be won.
        if let Position::Ultimate(ultimate) = after
            && ultimate.outcome().is_none()
            && ultimate.winning_move().is_none()
        {
            samples.push(Sample { features: true_features(&ultimate), label: label.parse()? });
        }
        if word.contains('=') {
            position = after;
        }
    }
    Ok(())
}

fn true_features(position: &Ultimate) -> Vec<u16> {
    let (us, mut found) = (position.turn(), Vec::new());
    let mut add = |first, group| features::for_each(first, group, |one| found.push(one as u16));
    for board in Cell::ALL {
        add(features::first_of(board), features::of_board(position, board, us));
    }
    add(FIRST_OF_GAME, features::of_game(position, us) | features::of_turn(position));
    found
}

fn fit(samples: &mut [Sample], passes: usize) -> Network {
    let mut rng = Rng::with_seed(0);
    let mut network = Network::random(&mut rng);
    let zeros = || vec![[0.0; UNITS]; FEATURES];
    let mut adam = Adam { means: zeros(), squares: zeros() };
    let (mut step, steps) = (0, passes * samples.len().div_ceil(BATCH));
    for _ in 0..passes {
        rng.shuffle(samples);
        for batch in samples.chunks(BATCH) {
            let mut slopes = zeros();
            batch.iter().for_each(|sample| network.add_slopes(sample, &mut slopes));
            let pace = (step as f32 / WARM_UP).min(1.0 - step as f32 / steps as f32);
            adam.step(&mut network.weights, &slopes, LEARNING_RATE * pace);
            step += 1;
        }
    }
    network
}

impl Network {
    fn random(rng: &mut Rng) -> Self {
        let transformed =
            |feature| std::array::from_fn(|turn| features::transformed(feature, turn));
        Self {
            weights: (0..FEATURES)
                .map(|_| [(); UNITS].map(|()| (rng.f32() - 0.5) * 0.04))
                .collect(),
            transformed: (0..FEATURES).map(transformed).collect(),
        }
    }

    /// The expected share of the points, and the sums that it came from.
    fn predict(&self, sample: &Sample) -> (f32, [[f32; UNITS]; SYMMETRIES]) {
        let sums: [[f32; UNITS]; SYMMETRIES] = std::array::from_fn(|symmetry| {
            let mut sums = [0.0; UNITS];
            for &feature in &sample.features {
                add(&mut sums, &self.weights[self.transformed[usize::from(feature)][symmetry]]);
            }
            sums
        });
        let vote =
            |unit: usize| sums.iter().map(|sums| sums[unit].max(0.0)).sum::<f32>() * sign(unit);
        let log_odds: f32 = (0..UNITS).map(vote).sum();
        (1.0 / (1.0 + (-log_odds).exp()), sums)
    }

    /// Adds how the cross-entropy of one sample changes with each weight.
    fn add_slopes(&self, sample: &Sample, slopes: &mut Table) {
        let (prediction, sums) = self.predict(sample);
        let error = prediction - sample.label;
        for (symmetry, sums) in sums.iter().enumerate() {
            let slope =
                std::array::from_fn(|unit| error * sign(unit) * f32::from(sums[unit] > 0.0));
            for &feature in &sample.features {
                add(&mut slopes[self.transformed[usize::from(feature)][symmetry]], &slope);
            }
        }
    }
}

fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

fn add(totals: &mut [f32; UNITS], more: &[f32; UNITS]) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

/// Running averages of each weight's slope and of its square. Dividing by the root of the second
/// lets a rare feature learn as fast as a common one.
struct Adam {
    means: Table,
    squares: Table,
}

impl Adam {
    fn step(&mut self, weights: &mut Table, slopes: &Table, rate: f32) {
        let averages =
            self.means.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        let weights = weights.as_flattened_mut().iter_mut().zip(slopes.as_flattened());
        for ((weight, slope), (mean, square)) in weights.zip(averages) {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight);
        }
    }
}
