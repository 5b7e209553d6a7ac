//! Calculator: The Game and its sequel: press buttons to turn a start into a goal.
//!
//! Parse or build a [`Level`], [`solve`] it, and read each [`Route`] press by press.
//!
//! ```
//! use reckon::{Extent, calculator::{self, Button, Goal, Level}};
//!
//! let level = Level::new(12, [Goal::new(24)?], [Button::Add(3), Button::Reverse])?
//!     .with_move_limit(2)?;
//! let search = calculator::solve(&level, Extent::First);
//! let route = search.goals().next().unwrap().routes().next().unwrap();
//! let steps: Vec<_> = route.steps().iter().map(|it| (it.press.button, it.after.shown())).collect();
//! assert_eq!(steps, [(Button::Reverse, 21), (Button::Add(3), 24)]);
//! # Ok::<(), reckon::TextError>(())
//! ```
//!
//! An [`Attempt`] plays a level by the same rules. [`known`] holds the games' own levels;
//! [`near_matches`] and [`repairs()`] guess what was meant by one that was entered wrongly.
//! [`generate`] makes new ones.

// Each module imports only from those above it.
mod limits;

mod fault;
mod keywords;

mod digits;

mod button;
mod goal;
mod portal;

mod press;
mod read_button;
mod state;

mod level;

pub mod known;
mod rules;

mod near;
mod read_level;
mod route;

mod attempt;
mod search;

pub mod generate;
mod repairs;

pub use attempt::Attempt;
pub use button::Button;
pub use digits::Digits;
pub use fault::LevelFault;
pub use goal::Goal;
pub use level::Level;
#[cfg_attr(all(feature = "worker", not(feature = "app")), allow(unused_imports))]
pub(crate) use level::{read_moves, read_start};
pub use limits::{MAX_BUTTONS, MAX_GOALS, MAX_MOVES, MAX_POWER, WIDTH};
pub use near::{Difference, NearMatch, near_matches};
pub use portal::Portal;
pub use press::{Gesture, Press};
pub(crate) use repairs::RepairSearch;
pub use repairs::{Change, Repair, repairs};
pub use route::{Doubt, Position, Route, Step};
pub use rules::{Move, Turn, safe_turn};
pub use search::{GoalResult, MAX_COUNT, Search, solve};
pub use state::{Lock, State};
