//! The parts of a bulletin that say nothing beyond an entry's first line.

use super::{label::labelled, river};
use crate::{alerts::Alert, text::is_one_sentence};

/// The first letters of the routing codes, such as `FFWMRX`, that some descriptions open with.
const PRODUCTS: [&str; 27] = [
    "AQA", "AVA", "AVW", "CAE", "CDW", "CEM", "DSW", "EQR", "ESF", "EVI", "EWW", "FFA", "FFS",
    "FFW", "FLS", "FLW", "FRW", "HLS", "LAE", "MWS", "SMW", "SPS", "SQW", "SVR", "SVS", "TOR",
    "TSU",
];
/// The marks of an amended, corrected or repeated bulletin, which stand in the same place.
const REISSUES: [&str; 3] = ["AA", "CC", "RR"];

/// The description without its routing code. Only known codes go, since `DANGER` has their shape.
pub fn without_routing_code(raw: &str) -> &str {
    let (code, rest) = raw.split_once("\n\n").unwrap_or_default();
    let is_product = code.len() == 6 && PRODUCTS.iter().any(|start| code.starts_with(start));
    let is_reissue = code.len() == 3 && REISSUES.iter().any(|start| code.starts_with(start));
    if (is_product || is_reissue) && code.chars().all(|c| c.is_ascii_uppercase()) {
        return rest;
    }
    raw
}

/// The event that a headline names, if it is the one that NWS makes up for every row:
/// `Flood Warning issued July 15 at 1:31PM CDT until July 16 at 6:15AM CDT by NWS Tulsa OK`.
///
/// A civil authority writes its own, and `Evacuation order issued for Pine Creek Road by the
/// Sheriff` may be the only place that names the road. So the whole shape must be there.
pub fn stock_headline_event(headline: &str) -> Option<&str> {
    let (event, rest) = headline.split_once(" issued ")?;
    let (times, _sender) = rest.split_once("by ")?;
    let words: Vec<&str> = times.split_whitespace().collect();
    let is_stock = match words.as_slice() {
        [] => rest.starts_with("by NWS"),
        [_, _, "at", time, _] | [_, _, "at", time, _, "until", _, _, "at", _, _] => {
            time.ends_with("AM") || time.ends_with("PM")
        }
        _ => false,
    };
    is_stock.then_some(event)
}

/// A description without the paragraphs that a summary may leave out.
pub fn without_boilerplate(alert: &Alert) -> Vec<String> {
    let description = &alert.bulletin().description;
    let (county_list, river_overview) = (
        county_list_length(description),
        river::overview_length(alert),
    );
    let mut kept = Vec::new();
    for (index, paragraph) in description.iter().enumerate() {
        let is_list = index < county_list || (index < river_overview && is_gauge_list(paragraph));
        if !is_list && !is_preamble(paragraph) && !repeats_end(paragraph, alert) {
            kept.push(paragraph.clone());
        }
    }
    kept
}

/// How many paragraphs at the top only list a tornado or thunderstorm watch's counties, cities and
/// waters. They are all in capitals. What follows them, such as the main threats, is kept.
fn county_list_length(description: &[String]) -> usize {
    let mut has_begun = false;
    let mut length = 0;
    let mut previous = "";
    for (index, paragraph) in description.iter().enumerate() {
        if paragraph.contains(char::is_lowercase) || paragraph.contains("DANGEROUS") {
            break;
        }
        has_begun |= paragraph.contains("WATCH INCLUDES");
        if has_begun && (paragraph.starts_with("THIS INCLUDES THE") || previous.ends_with("WATERS"))
        {
            length = index + 1;
        }
        previous = paragraph;
    }
    length
}

/// Whether a paragraph of a river bulletin's overview only lists gauges: `Cedar River at Renton
/// affecting King County.`, a gauge's bare name, or the heading of such a list.
fn is_gauge_list(paragraph: &str) -> bool {
    let marks = ["following river", " affecting ", "...including "];
    // The forecaster's own account of the flood starts with one dot, and a heading with three.
    let is_account = paragraph.starts_with('.') && !paragraph.starts_with("...");
    !is_account && (!paragraph.contains('.') || marks.iter().any(|mark| paragraph.contains(mark)))
}

/// `The National Weather Service in Tulsa has issued a`, or `The Flood Watch continues for`.
fn is_preamble(paragraph: &str) -> bool {
    paragraph.starts_with("The ")
        && [" a", " an", " the", " continues for"]
            .iter()
            .any(|end| paragraph.ends_with(end))
        && is_one_sentence(paragraph)
}

/// `Until 430 PM CDT.` or `WHEN...Until 6 PM this evening.`, for an alert whose first line gives
/// its end. A second sentence, such as `Worst at noon.`, makes the paragraph worth having.
fn repeats_end(paragraph: &str, alert: &Alert) -> bool {
    let times = match labelled(paragraph) {
        Some(found) if found.label == "WHEN" => found.text,
        _ => paragraph,
    };
    let names_a_time = times
        .strip_prefix("Until ")
        .is_some_and(|time| time.starts_with(|c: char| c.is_ascii_digit()));
    alert.end.is_some() && names_a_time && !times.contains(',') && is_one_sentence(times)
}
