//! Reads a batch as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, and
//! with any line ending.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use reckon::{MAX_CHARACTERS, TextError, TextFault};

/// No more of a line is kept than could spell the longest text.
const MOST_BYTES: usize = 4 * (MAX_CHARACTERS + 1);

pub const NOT_UNICODE: &str = "is not UTF-8 or UTF-16: save the file as UTF-8";

/// A puzzle's text, or why the line cannot be read.
pub type Line = Result<String, String>;

pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    line_number: usize,
}

impl Lines {
    pub fn new(mut source: impl BufRead + 'static) -> io::Result<Self> {
        // The library goes by the byte-order mark. Without one, only UTF-16 has zero bytes.
        let unmarked = match source.fill_buf()? {
            [_, 0, ..] => Some(UTF_16LE),
            [0, _, ..] => Some(UTF_16BE),
            _ => None,
        };
        let utf8 = DecodeReaderBytesBuilder::new().encoding(unmarked).build(source);
        let reader = Newlines { source: utf8, after_return: false };
        Ok(Lines {
            reader: BufReader::with_capacity(crate::BATCH_BYTES, Box::new(reader)),
            line_number: 0,
        })
    }

    /// All that is left, if it has at most so many bytes.
    pub fn rest(self, most_bytes: u64) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        self.reader.take(most_bytes + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() as u64 <= most_bytes).then(|| String::from_utf8_lossy(&bytes).into()))
    }

    /// The next line that is neither blank nor a comment, and its number.
    pub fn next_puzzle(
        &mut self,
        before_waiting: &mut dyn FnMut() -> io::Result<()>,
    ) -> io::Result<Option<(usize, Line)>> {
        loop {
            if let Some(puzzle) = self.arrived_puzzle()? {
                return Ok(Some(puzzle));
            }
            before_waiting()?;
            if self.reader.fill_buf()?.is_empty() {
                return Ok(None);
            }
            if let Some(puzzle) = self.read_line()? {
                return Ok(Some(puzzle));
            }
        }
    }

    /// The same, but only if it can be had without waiting.
    pub fn arrived_puzzle(&mut self) -> io::Result<Option<(usize, Line)>> {
        while self.reader.buffer().contains(&b'\n') {
            if let Some(puzzle) = self.read_line()? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// `None` for a blank line or a comment.
    fn read_line(&mut self) -> io::Result<Option<(usize, Line)>> {
        let mut bytes = Vec::new();
        (&mut self.reader).take(MOST_BYTES as u64).read_until(b'\n', &mut bytes)?;
        let is_cut = bytes.len() == MOST_BYTES && !bytes.ends_with(b"\n");
        if is_cut {
            self.reader.skip_until(b'\n')?;
        }
        self.line_number += 1;

        let text = String::from_utf8_lossy(&bytes);
        let content = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let line = match content.chars().next() {
            Some('#' | '＃') => return Ok(None),
            _ if is_cut => Err(TextError::from(TextFault::TooLong).to_string()),
            None => return Ok(None),
            _ if content.contains(char::REPLACEMENT_CHARACTER) => {
                Err(format!("the line {NOT_UNICODE}"))
            }
            _ => Ok(content.to_owned()),
        };
        Ok(Some((self.line_number, line)))
    }
}

/// Turns `\r` and `\r\n` into `\n`, the only line ending that `BufRead` knows.
struct Newlines<R> {
    source: R,
    after_return: bool,
}

impl<R: Read> Read for Newlines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.source.read(buffer)?;
            let mut kept = 0;
            for at in 0..count {
                let byte = buffer[at];
                if !(self.after_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}
