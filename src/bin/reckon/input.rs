//! Reads a batch as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, and
//! with any line ending.

use std::io::{self, BufRead, BufReader, Read};

use reckon::{MAX_CHARACTERS, TextError, TextFault};

/// No more of a line is kept than could spell the longest text.
const MOST_UNITS: usize = 4 * (MAX_CHARACTERS + 1);

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// A puzzle's text, or why the line cannot be read.
pub type Line = Result<String, String>;

pub struct Lines<R> {
    reader: BufReader<R>,
    encoding: Encoding,
    line_number: usize,
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> io::Result<Self> {
        let mut reader = BufReader::new(source);
        let encoding = match reader.fill_buf()? {
            [0xff, 0xfe, ..] | [_, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, _, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        };
        Ok(Lines { reader, encoding, line_number: 0, after_return: false })
    }

    /// The next line that is neither blank nor a comment, and its number.
    pub fn next_puzzle(
        &mut self,
        before_waiting: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Option<(usize, Line)>> {
        while let Some(units) = self.next_line(before_waiting)? {
            self.line_number += 1;
            let (text, is_intact) = self.decode(&units);
            let content =
                text.trim_matches(|sign: char| sign.is_whitespace() || sign == '\u{feff}');
            let is_cut = units.len() == MOST_UNITS;
            let line = match content.chars().next() {
                Some('#' | '＃') => continue,
                _ if is_cut => Err(TextError::from(TextFault::TooLong).to_string()),
                None => continue,
                _ if !is_intact => {
                    Err("the line is not UTF-8 or UTF-16: save the file as UTF-8".into())
                }
                _ => Ok(content.to_owned()),
            };
            return Ok(Some((self.line_number, line)));
        }
        Ok(None)
    }

    fn decode(&self, units: &[u16]) -> (String, bool) {
        let text = match self.encoding {
            Encoding::Utf8 => {
                let bytes: Vec<u8> = units.iter().map(|unit| *unit as u8).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            }
            Encoding::Utf16 { .. } => String::from_utf16_lossy(units),
        };
        let is_intact = !text.contains(char::REPLACEMENT_CHARACTER);
        (text, is_intact)
    }

    fn next_line(
        &mut self,
        before_waiting: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Vec<u16>>> {
        const RETURN: u16 = b'\r' as u16;
        const NEWLINE: u16 = b'\n' as u16;
        let mut units = Vec::new();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let unit = self.next_unit()?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                None => return Ok(Some(units).filter(|units| !units.is_empty())),
                Some(NEWLINE) if after_return => {}
                Some(NEWLINE | RETURN) => return Ok(Some(units)),
                Some(unit) if units.len() < MOST_UNITS => units.push(unit),
                Some(_) => {}
            }
        }
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let mut bytes = self.reader.by_ref().bytes();
        let Some(first) = bytes.next().transpose()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = self.encoding else { return Ok(Some(first.into())) };
        Ok(Some(match bytes.next().transpose()? {
            Some(second) if big_endian => u16::from_be_bytes([first, second]),
            Some(second) => u16::from_le_bytes([first, second]),
            None => char::REPLACEMENT_CHARACTER as u16,
        }))
    }
}
