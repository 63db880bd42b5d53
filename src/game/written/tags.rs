//! The tags, such as `[X "Ann"]`, that open a record.

use crate::choice::Choice;
use crate::game::Variant;

/// The board that a `Variant` tag names, and what follows the tags. `None` if nothing does.
pub(super) fn split(mut text: &str) -> Option<(Option<Variant>, &str)> {
    let mut variant = None;
    while let Some((tag, rest)) = text.strip_prefix('[').and_then(|text| text.split_once("\"]"))
        && tag.starts_with(char::is_alphabetic)
    {
        if let Some((name, value)) = tag.split_once('"')
            && name.trim().eq_ignore_ascii_case("variant")
        {
            variant = Variant::from_id(value.trim());
        }
        text = Some(rest.trim_start()).filter(|rest| !rest.is_empty())?;
    }
    Some((variant, text))
}
