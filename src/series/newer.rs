//! The rule for one value that two windows may have changed.

/// My value if I have changed it, and otherwise theirs.
pub fn newer<T: PartialEq>(base: &T, mine: T, theirs: T) -> T {
    if mine == *base { theirs } else { mine }
}
