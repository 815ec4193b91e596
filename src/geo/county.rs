//! Counties, and what stands for them in Louisiana, Alaska and the territories.

use std::fmt;

use super::Code;
use crate::text::name;

/// The words that may end a county's name. One that ends another comes after it.
pub const KINDS: &[&str] = &[
    " County",
    " Parish",
    " City and Borough",
    " Borough",
    " Census Area",
    " Municipality",
    " Municipio",
    " Island",
    " city",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct County {
    pub code: Code,
    /// Empty for some Pacific islands.
    pub name: &'static str,
    /// The people of its towns, who are about half of a rural county's.
    pub population: u32,
}

impl County {
    /// The key of its name without the `County`.
    pub fn stem(self) -> String {
        name::key(self.name.trim_end_matches(self.kind()))
    }

    /// ` County`, ` Parish` or the like; else nothing.
    pub fn kind(self) -> &'static str {
        let kind = KINDS.iter().find(|&kind| self.name.ends_with(kind));
        kind.unwrap_or(&"")
    }
}

/// In a form that resolves to it when sent back.
impl fmt::Display for County {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() {
            return self.code.fmt(f);
        }
        write!(f, "{}, {}", self.name, self.code.area.code)
    }
}
