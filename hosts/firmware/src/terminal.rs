//! Text over the serial port, and the key that interrupts a search.

use core::cell::Cell;

use crate::board;
use crate::meter::Stopwatch;

const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;

/// The serial port. Its writing methods chain.
pub struct Terminal {
    /// A key that was pressed during a search. It begins the next line.
    typed_ahead: Cell<Option<u8>>,
    after_return: Cell<bool>,
}

impl Terminal {
    /// Starts the board.
    pub fn open() -> Self {
        board::start();
        board::take_stack_peak();
        Self { typed_ahead: Cell::new(None), after_return: Cell::new(false) }
    }

    /// Ends the program.
    pub fn close(&self, success: bool) -> ! {
        // This accounts for the stack that was used since the last job.
        Stopwatch::start().stop().show(self.text("Bye.\n"));
        board::exit(success)
    }

    /// Writes a character.
    pub fn byte(&self, byte: u8) -> &Self {
        if byte == b'\n' {
            board::write(b'\r');
        }
        board::write(byte);
        self
    }

    /// Writes text.
    pub fn text(&self, text: &str) -> &Self {
        self.bytes(text.as_bytes())
    }

    pub(crate) fn bytes(&self, bytes: &[u8]) -> &Self {
        bytes.iter().fold(self, |terminal, &byte| terminal.byte(byte))
    }

    pub(crate) fn number(&self, number: impl Into<u64>) -> &Self {
        self.decimal(number.into())
    }

    /// `noun` begins with a space, and gets its plural here.
    pub(crate) fn count(&self, count: u64, noun: &str) -> &Self {
        self.decimal(count).text(noun).text(if count == 1 { "" } else { "s" })
    }

    fn decimal(&self, number: u64) -> &Self {
        let mut digits = [0u8; 20];
        let mut len = 1;
        // Doubles a decimal number once for each bit. A Cortex-M0 cannot divide, and the routine
        // for 64 bits would take a tenth of the smallest image.
        let mut bits = number;
        for _ in 0..u64::BITS {
            let mut carry = u8::from(bits >> 63 != 0);
            bits <<= 1;
            for digit in &mut digits {
                let doubled = 2 * *digit + carry;
                (*digit, carry) = if doubled < 10 { (doubled, 0) } else { (doubled - 10, 1) };
            }
        }
        for (place, &digit) in digits.iter().enumerate().rev() {
            len = len.max(if digit == 0 { 0 } else { place + 1 });
            if place < len {
                board::write(b'0' + digit);
            }
        }
        self
    }

    /// The stop check of every search. The key stays for [`read_line`](Self::read_line).
    pub fn is_key_pressed(&self) -> bool {
        if self.typed_ahead.get().is_none() {
            self.typed_ahead.set(self.read_key());
        }
        self.typed_ahead.get().is_some()
    }

    /// Asks until it has a line of ASCII that fits in `buffer`, and returns it in lower case and
    /// without outer spaces. Backspace works; other control keys are ignored.
    pub fn read_line<'a>(&self, prompt: &str, buffer: &'a mut [u8]) -> &'a str {
        let len = loop {
            let len = self.text(prompt).edit(buffer);
            match buffer.get(..len).map(ascii) {
                Some(Some(_)) => break len,
                Some(None) => self.text("Only ASCII, please.\n"),
                None => self.text("That line is too long.\n"),
            };
        };
        buffer.get(..len).and_then(ascii).unwrap_or_default().trim_ascii()
    }

    /// The length of the line, which may be more than `buffer` holds.
    fn edit(&self, buffer: &mut [u8]) -> usize {
        let mut len = 0usize;
        loop {
            match self.typed_ahead.take().or_else(|| self.read_key()) {
                None => board::wait(),
                Some(b'\n') => break,
                Some(BACKSPACE | DELETE) if len > 0 => {
                    len -= 1;
                    self.text("\x08 \x08");
                }
                Some(key @ (b'\t' | b' '..DELETE | 128..)) => {
                    if let Some(slot) = buffer.get_mut(len) {
                        *slot = key.to_ascii_lowercase();
                    }
                    len = len.saturating_add(1);
                    self.byte(if key.is_ascii() { key } else { b'?' });
                }
                Some(_) => {}
            }
        }
        self.byte(b'\n');
        len
    }

    /// Each of CR, LF and CR LF reads as one LF.
    fn read_key(&self) -> Option<u8> {
        let key = board::read()?;
        match (self.after_return.replace(key == b'\r'), key) {
            (true, b'\n') => self.read_key(),
            (_, b'\r') => Some(b'\n'),
            _ => Some(key),
        }
    }
}

/// Checking for UTF-8 would take 300 bytes more flash.
#[allow(unsafe_code)]
fn ascii(line: &[u8]) -> Option<&str> {
    // SAFETY: ASCII is UTF-8.
    line.iter().all(u8::is_ascii).then(|| unsafe { str::from_utf8_unchecked(line) })
}
