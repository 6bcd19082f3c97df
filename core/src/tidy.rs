//! A user's text without what its editor or its system has added.

use alloc::string::String;

/// Evens out line ends and invisible characters, also in text from the command line.
pub fn tidy(text: &str) -> String {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let visible = |c: &char| !matches!(c, '\u{feff}' | '\u{200b}' | '\u{2060}');
    let plain = |c| match c {
        '\r' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        other => other,
    };
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let before_end = line.strip_suffix("\r\r\n").or(line.strip_suffix("\r\n"));
        tidy.extend(before_end.unwrap_or(line).chars().filter(visible).map(plain));
        tidy.extend(before_end.map(|_| '\n'));
    }
    tidy
}
