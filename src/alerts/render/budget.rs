//! The sizes that divide an answer's room. They are in bytes, so that they hold however a client
//! counts characters.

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

    /// The areas of an entry that is given whole.
    pub(super) fn long_areas(self) -> usize {
        self.limit() / 5
    }
}

/// A state with up to this many alerts has them all named.
pub const ALWAYS_NAMED: usize = 60;
/// What the opening and the closing must leave, so that the worst alert still says what to do.
pub const LEAST_FOR_ENTRIES: usize = 2_000;
/// The opening, where it stands above a weather report.
pub const ABOVE_WEATHER: usize = 3_000;

// The parts of the opening and the closing.
pub const TALLY: usize = 1_600;
/// A `Here` or `Nearby` line, which runs longer only for its emergencies and civil alerts.
pub const VERDICT_LINE: usize = 500;
/// The headlines of all the civil alerts on one such line.
pub const VERDICT_HEADLINES: usize = 1_000;
pub const EMERGENCY_AREAS: usize = 350;
/// The emergencies and civil alerts that do not match a filter, all together.
pub const UNMATCHED: usize = 3_200;
pub const LONGEST_HEADLINE: usize = 200;
pub const SHORTEST_HEADLINE: usize = 40;
pub const URGENT_LEFT_OUT: usize = 200;

// The parts of an entry's first line.
/// One area's name, and the same in an entry that is not whole. Marine zones have long ones.
pub const AREA_NAME: usize = 200;
pub const SHORT_AREA_NAME: usize = 100;
pub const SHORT_AREAS: usize = 80;
/// The areas of an emergency, a civil alert or a tornado warning.
pub const VITAL_AREAS: usize = 400;
pub const GAUGE_NAME: usize = 100;

/// The sizes of an excerpt's text, and of its advice. The alerts that must all have an excerpt get
/// each size in turn, so that a crowded day shortens its emergencies rather than lose one.
pub const EXCERPT_SIZES: [usize; 4] = [130, 260, FIRST_EXCERPT, LONGEST_EXCERPT];
/// The size that the worst urgent alert here gets before anything else has room.
pub const FIRST_EXCERPT: usize = 520;
pub const LONGEST_EXCERPT: usize = 1_500;
/// A paragraph of an excerpt that is cut to less says nothing.
pub const SHORTEST_CUT: usize = 70;
/// Any other paragraph is cut only if this much of it fits. The first words of a `WHERE` mislead.
pub const SHORTEST_OTHER_CUT: usize = 400;
/// A shorter text costs the reader less to read again than to look up.
pub const WORTH_A_REFERENCE: usize = 70;
