//! Every size in an answer, in bytes, so that it holds however a client counts characters.

/// A state with up to this many alerts has them all named.
pub const ALWAYS_NAMED: usize = 60;
/// No entry is shorter, which bounds how many are worth preparing.
pub const SHORTEST_LINE: usize = 30;

// The opening. Even on a nonsensical feed, these leave a summary room for its worst alert.
pub const TALLY: usize = 1_600;
pub const VERDICT_LINE: usize = 500;
pub const FARTHER_EMERGENCIES: usize = 350;
/// The emergencies and civil alerts that do not match a filter, all together.
pub const UNMATCHED: usize = 3_200;

/// One area's name, and the same on a bare line. Marine zones have long ones.
pub const AREA_NAME: usize = 200;
pub const SHORT_AREA_NAME: usize = 100;

/// Sizes for a paragraph of a key fact, until there is room for more. The first that lets the
/// essentials fit is used, so that a crowded day shortens its emergencies rather than lose one.
pub const BRIEF_PARAGRAPHS: [usize; 5] = [500, 300, 200, 130, 90];
/// A shorter paragraph costs less to repeat than to look up.
pub const WORTH_A_REFERENCE: usize = 100;
/// A paragraph that is cut to less says nothing.
pub const SHORTEST_CUT: usize = 70;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    Summary,
    Full,
}

impl Detail {
    /// The whole answer. VS Code keeps a result of over 8,192 bytes from its model.
    pub(super) fn limit(self) -> usize {
        match self {
            Self::Summary => 8_000,
            Self::Full => 32_000,
        }
    }
}

/// The sizes of an entry's parts.
#[derive(Clone, Copy)]
pub struct Sizes {
    /// The areas on a bare line.
    pub short_areas: usize,
    pub brief_paragraph: usize,
    /// A list of areas, a paragraph of a key fact or the advice, when there is room.
    pub long_part: usize,
    /// The rest of one bulletin.
    pub rest: usize,
}

impl Sizes {
    pub fn new(detail: Detail, lines: usize, brief_paragraph: usize) -> Self {
        Self {
            short_areas: detail.limit() / 4 / lines.clamp(10, ALWAYS_NAMED),
            brief_paragraph,
            long_part: detail.limit() / 5,
            rest: detail.limit() / 2,
        }
    }
}
