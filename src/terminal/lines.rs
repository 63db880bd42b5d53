//! Reads lines of any length and any bytes in constant memory.

use std::io::{self, BufRead, Read};

const LONGEST_LINE: usize = 1024;

pub(super) enum Typed {
    Line(String),
    TooLong,
    EndOfInput,
}

pub(super) fn read_line(input: &mut impl BufRead) -> io::Result<Typed> {
    let mut bytes = Vec::new();
    let with_ending = (LONGEST_LINE + "\r\n".len()) as u64;
    if input.take(with_ending).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Typed::EndOfInput);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() <= LONGEST_LINE {
        return Ok(Typed::Line(String::from_utf8_lossy(line).into_owned()));
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Typed::TooLong)
}
