//! When two spellings are one person's name.

/// The name in small letters. Turkish pairs `I` with `ı` and `İ` with `i`, so all four are one letter.
pub fn name_key(name: &str) -> String {
    name.replace(['İ', 'ı'], "i").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_make_no_other_name_but_accents_do() {
        assert_eq!(["ELİF", "IŞIK", "ZOË"].map(name_key), ["Elif", "ışık", "Zoë"].map(name_key));
        assert_ne!(name_key("Zoë"), name_key("Zoe"));
    }
}
