//! What makes one level weaker than the next at Ultimate.

use crate::computer::Level;

/// Every level plays differently.
pub const LADDER: &[Level] = &Level::ALL;

pub(super) const fn simulations(level: Level) -> u32 {
    match level {
        Level::Easy => 0,
        Level::Two => 30,
        Level::Three => 120,
        Level::Medium => 500,
        Level::Five => 3_000,
        Level::Six => 15_000,
        Level::Seven => 90_000,
        Level::Hard => 550_000,
    }
}
