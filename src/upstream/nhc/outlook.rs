//! The wire format of a basin's Tropical Weather Outlook: lines of text with `<br/>` between them.
//!
//! ```text
//! Gulf of Mexico (AL92):
//! One or more paragraphs.
//! * Formation chance through 48 hours...medium...50 percent.
//! * Formation chance through 7 days...high...80 percent.
//! ```

use jiff::Timestamp;

use crate::{text::paragraphs, upstream::json::label, weather::Disturbance};

/// A longer line that ends in a colon is a part of some paragraph.
const LONGEST_HEADING: usize = 80;
/// What stands under this heading is a storm already.
const STORMS_HEADING: &str = "Active Systems";
const NO_HEADING: &str = "Another area";
const MAX_DISTURBANCES: usize = 6;

/// The disturbances that have a medium or high chance.
pub fn disturbances(description: &str, issued: Timestamp) -> Vec<Disturbance> {
    let description = description.replace("<br />", "<br/>");
    let mut disturbances = Vec::new();
    let (mut heading, mut lines) = (NO_HEADING, Vec::new());
    for line in description.split("<br/>").map(str::trim) {
        let lower_case = line.to_lowercase();
        if let Some(name) = line.strip_suffix(':')
            && name.len() <= LONGEST_HEADING
        {
            (heading, lines) = (name, Vec::new());
        } else if !lower_case.contains("formation chance") {
            lines.push(line);
        } else if lower_case.contains("7 days") {
            let level = lower_case.split_once("high");
            if let Some((_, chance)) = level.or(lower_case.split_once("medium"))
                && !heading.eq_ignore_ascii_case(STORMS_HEADING)
            {
                disturbances.push(Disturbance {
                    name: label(Some(heading.into())),
                    chance: label(Some(chance.trim_matches(['.', ' ']).into())),
                    paragraphs: paragraphs::split(&lines.join("\n")),
                    issued,
                    may_be_storm: None,
                });
            }
            (heading, lines) = (NO_HEADING, Vec::new());
        }
    }
    disturbances.truncate(MAX_DISTURBANCES);
    disturbances
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disturbance_runs_from_its_heading_to_its_chance_in_seven_days() {
        let outlook = "For the Sample Sea:\n\nActive Systems:\nZed is a storm.\n\
            * Formation chance through 7 days...high...near 100 percent.\n\n\
            Sample Gulf (AL90): \nA low is\nforming.\n\nWatch it.\n\
            * Formation chance through 48 hours...low...20 percent.\n\
            *Formation chances through 7 days..medium... 60 percent. \n\n\
            A wave with no heading.\n* Formation chance through 7 days...high...near 100 percent\n\n\
            Far Sea:\nHigh winds.\n* Formation chance through 7 days...low...30 percent.\n\n$$";
        for line_break in ["<br/>\n", "<br />"] {
            let found = disturbances(&outlook.replace('\n', line_break), Timestamp::UNIX_EPOCH);
            let told: Vec<String> = found
                .iter()
                .map(|one| format!("{}|{}|{}", one.name, one.chance, one.paragraphs.join("|")))
                .collect();
            let expected = [
                "Sample Gulf (AL90)|60 percent|A low is forming.|Watch it.",
                "Another area|near 100 percent|A wave with no heading.",
            ];
            assert_eq!(told, expected);
        }
    }
}
