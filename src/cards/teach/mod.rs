//! What a teacher would say of a hand: hints, the name of its method, and how hard it is.

pub mod difficulty;
pub mod hints;
pub mod methods;
