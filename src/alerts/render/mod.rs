//! All of an answer's English, and every size in one budget.

mod areas;
mod banner;
mod body;
mod briefing;
mod budget;
mod closing;
mod entry;
mod heading;
mod opening;
mod page;
mod time;

pub use banner::banner;
pub use briefing::briefing;
pub use budget::Detail;
