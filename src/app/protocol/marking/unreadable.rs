//! Why an answer cannot be read, as the worker sends it.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{AnswerFault, CardFault},
    text::{TextError, TextFault},
};

/// A [`TextError`] from any of the readers that an answer goes through.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unreadable {
    fault: Fault,
    piece: String,
    position: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Fault {
    Text(TextFault),
    Card(CardFault),
    Answer(AnswerFault),
}

impl From<TextError> for Unreadable {
    fn from(error: TextError) -> Self {
        let fault = (error.fault().map(Fault::Text))
            .or(error.fault().map(Fault::Card))
            .or(error.fault().map(Fault::Answer))
            .expect("an answer is read by no other reader");
        Unreadable { fault, piece: error.piece, position: error.position }
    }
}

impl Unreadable {
    pub fn error(&self) -> TextError {
        let mut error = match self.fault {
            Fault::Text(fault) => TextError::from(fault),
            Fault::Card(fault) => fault.into(),
            Fault::Answer(fault) => fault.into(),
        };
        (error.piece, error.position) = (self.piece.clone(), self.position);
        error
    }

    pub fn is(&self, fault: AnswerFault) -> bool {
        self.fault == Fault::Answer(fault)
    }
}
