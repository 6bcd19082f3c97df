//! The fields of a line, as CSV has them.

/// Of those that are equally frequent in a row, the last parts its cells.
pub const DELIMITERS: [char; 4] = ['\t', ',', '|', ';'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// The text between delimiters that are outside quotes. A run of spaces is one delimiter.
pub const fn fields(text: &str, delimiter: char) -> Fields<'_> {
    Fields { rest: Some(text), delimiter }
}

pub struct Fields<'a> {
    rest: Option<&'a str>,
    delimiter: char,
}

impl<'a> Iterator for Fields<'a> {
    type Item = &'a str;

    #[inline(never)]
    fn next(&mut self) -> Option<&'a str> {
        loop {
            let text = self.rest?.trim_start_matches(' ');
            let quote = text.chars().next().filter(|first| QUOTES.contains(first));
            let closed = quote.and_then(|quote| end_of_quote(text, quote, self.delimiter)).unwrap_or(0);
            let end = text[closed..].find(self.delimiter).map(|at| closed + at);
            self.rest = end.map(|end| &text[end + 1..]);
            let field = text[..end.unwrap_or(text.len())].trim();
            if self.delimiter != ' ' || !field.is_empty() {
                return Some(field);
            }
        }
    }
}

/// The place after the quote that closes the first one, if the field ends there.
fn end_of_quote(text: &str, quote: char, delimiter: char) -> Option<usize> {
    let mut end = 1;
    loop {
        end += text[end..].find(quote)? + 1;
        match text[end..].strip_prefix(quote) {
            Some(_) => end += 1,
            None => break,
        }
    }
    let after = if delimiter == ' ' { &text[end..] } else { text[end..].trim_start_matches(' ') };
    (after.is_empty() || after.starts_with(DELIMITERS) || after.starts_with(delimiter)).then_some(end)
}

pub fn unquoted(field: &str) -> &str {
    let inside = |&quote: &char| field.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.iter().find_map(inside).unwrap_or(field).trim()
}
