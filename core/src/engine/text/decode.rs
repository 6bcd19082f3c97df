//! Bytes to text, however an editor or a shell saved them.

use std::borrow::Cow;
use std::prelude::v1::*;

use crate::quoted::Quoted;
pub use crate::tidy::tidy;

/// Decodes UTF-8, UTF-16 and UTF-32, and reads what is none of them as Latin-1. The result has no
/// byte-order marks, `\n` for every line end, and plain spaces for the no-break kinds.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let text: Cow<str> = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?.into(),
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes)?.into(),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(|&b| char::from(b)).collect(), Cow::from),
    };
    // DOS tools end a file with Ctrl-Z.
    let text = tidy(text.trim_end_matches('\x1a'));
    match text.find(|c: char| c.is_ascii_control() && !c.is_whitespace()) {
        None => Ok(text),
        Some(at) => Err(format!(
            "line {}: byte {:#04x} is not text; save the file as plain text",
            text[..at].matches('\n').count() + 1,
            text.as_bytes()[at]
        )),
    }
}

/// Whether text that begins so is UTF-16 or UTF-32, whose lines do not end at a byte.
pub fn is_wide(bytes: &[u8]) -> bool {
    matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..])
}

/// A user's text for an error message: quoted, printable and short.
#[inline(never)]
pub fn quoted(text: &str) -> String {
    Quoted(text).to_string()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (units, rest) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(units.iter().copied().map(unit)) {
        text.push(character.map_err(|_| broken("UTF-16"))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(broken("UTF-16")) }
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Result<String, String> {
    let (units, rest) = bytes.as_chunks();
    let mut text = String::new();
    for &bytes in units {
        text.push(char::from_u32(unit(bytes)).ok_or_else(|| broken("UTF-32"))?);
    }
    if rest.is_empty() { Ok(text) } else { Err(broken("UTF-32")) }
}

fn broken(encoding: &str) -> String {
    format!("it begins like {encoding} text but is cut short or binary; save it as UTF-8")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dress_gives_the_same_text() {
        let windows = "\u{feff}é 1\r\n2\u{a0}3\r\n";
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let wide: Vec<u8> = windows.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        for bytes in [windows.as_bytes(), &little, &big, &wide, b"\xe9 1\r2\xa03\r\x1a"] {
            assert_eq!(decode(bytes).unwrap(), "é 1\n2 3\n");
        }
        assert_eq!(decode(b"1\0 \x002\0").unwrap(), "1 2");
    }

    #[test]
    fn binary_and_truncated_files_are_refused() {
        assert!(decode(b"ok\n\x7fELF\x02").unwrap_err().starts_with("line 2: byte 0x7f"));
        assert!(decode(b"\xff\xfe1\x002").unwrap_err().contains("UTF-16"));
    }
}
