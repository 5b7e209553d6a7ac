//! The QR code on an answer key, which opens the sheet for marking.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

/// The width of one module (one square of the code), large enough for a phone to read from an
/// office printout.
const MODULE_MICRONS: usize = 400;
const LEAST_SIDE_MM: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// The number of modules along one side.
    pub modules: usize,
    /// The dark modules, as the strokes of an SVG path that are one unit wide.
    pub path: String,
}

impl Code {
    /// `None` if the address is more than a code holds, which is 2953 bytes.
    pub fn of(address: &str) -> Option<Code> {
        let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            _ = write!(path, "M0 {y}.5");
            for run in row.chunk_by(|a, b| a == b) {
                _ = if run[0] {
                    write!(path, "h{}", run.len())
                } else {
                    write!(path, "m{} 0", run.len())
                };
            }
        }
        Some(Code { modules: code.size() as usize, path })
    }

    pub fn side_mm(&self) -> usize {
        (self.modules * MODULE_MICRONS).div_ceil(1000).max(LEAST_SIDE_MM)
    }
}
