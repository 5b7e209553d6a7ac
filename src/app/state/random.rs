pub use crate::cards::Random;
