//! `get_alerts`

mod civil;
mod hints;
mod length;
mod nearness;
mod odd_rows;
mod opening;
mod point_query;
mod properties;
mod quoting;
mod replay;
mod states;
mod verdict;
