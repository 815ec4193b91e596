//! The wire format of a basin's file: RSS, with an item that sums up each storm and one for each of
//! its bulletins.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use roxmltree::{Document, Node, ParsingOptions};

use super::{discussion, outlook};
use crate::{
    error::FetchError,
    geo::Point,
    text::{clean, cut},
    upstream::{WEATHER_LIFETIME, http::Reply, json::label},
    weather::{Basin, Motion, Storm},
};

const NOT_ITS_RSS: FetchError = FetchError::BadReply("is not its list of storms");
/// Many times what the busiest real file has.
const MAX_XML_NODES: u32 = 20_000;
const MAX_STORMS: usize = 12;
const HEADLINE_SIZE: usize = 400;
const SUMMARY: &str = "Summary for";

/// Any RSS channel that has an item and no storm is a quiet basin. The wording of that item changes
/// with the season, so it is not checked.
pub fn read(reply: Reply) -> Result<(Basin, Duration), FetchError> {
    let options = ParsingOptions {
        nodes_limit: MAX_XML_NODES,
        ..ParsingOptions::default()
    };
    // XML forbids control characters, but otherwise valid files have contained a NUL.
    let body = reply
        .body
        .replace(|c| c < ' ' && c != '\n' && c != '\t', "");
    let document = Document::parse_with_options(&body, options).or(Err(NOT_ITS_RSS))?;
    let channel = child(document.root_element(), "channel").ok_or(NOT_ITS_RSS)?;
    let items: Vec<Node> = channel
        .children()
        .filter(|node| node.has_tag_name("item"))
        .collect();
    if items.is_empty() {
        return Err(NOT_ITS_RSS);
    }

    let mut summaries = items.clone();
    summaries
        .retain(|&item| child(item, "Cyclone").is_some() || text(item, "title").contains(SUMMARY));
    let mut basin = Basin {
        storms: Vec::new(),
        is_complete: summaries.len() <= MAX_STORMS,
        disturbances: Vec::new(),
    };
    for &summary in summaries.iter().take(MAX_STORMS) {
        let storm = read_storm(summary, &items, reply.headers.now());
        basin.storms.push(storm);
    }
    if let Some(item) = titled(&items, "Tropical Weather Outlook").next() {
        // An outlook without a readable time counts as stale.
        let issued = published(item).unwrap_or(Timestamp::UNIX_EPOCH);
        basin.disturbances = outlook::disturbances(text(item, "description"), issued);
    }
    Ok((basin, WEATHER_LIFETIME))
}

/// Reads a storm from its summary and its discussion. A missing or damaged field is left empty.
fn read_storm(summary: Node, items: &[Node], now: Timestamp) -> Storm {
    let field = |name| child(summary, "Cyclone").map_or("", |cyclone| text(cyclone, name).trim());
    let id = field("atcf").to_uppercase();
    let own_discussion = titled(items, "Discussion")
        .find(|&item| !id.is_empty() && text(item, "description").contains(&id));
    let bulletin = own_discussion.map_or("", |item| text(item, "description"));
    let published = published(summary);
    let track = discussion::track(bulletin, published.unwrap_or(now));
    // The title reads `Summary for Hurricane Milton (AT4/AL142024)`.
    let title = text(summary, "title").replace(SUMMARY, "");
    let name = title
        .split('(')
        .next()
        .filter(|name| !name.trim().is_empty());
    Storm {
        name: label(Some(name.unwrap_or(field("name")).into())),
        headline: cut(&clean(field("headline")), HEADLINE_SIZE).into_owned(),
        key_messages: discussion::key_messages(bulletin),
        time: published.max(track.start()),
        is_on_first_advisory: own_discussion
            .is_none_or(|item| text(item, "title").trim().ends_with("Number 1")),
        centre: centre(field("center")),
        wind_mph: mph(field("wind")),
        motion: motion(field("movement")),
        track,
        id,
    }
}

/// The items whose title contains `words`.
fn titled<'a, 'input>(
    items: &[Node<'a, 'input>],
    words: &str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    let items = items.iter().copied();
    items.filter(move |&item| text(item, "title").contains(words))
}

/// Reads `22.1, -95.1`.
fn centre(text: &str) -> Option<Point> {
    let (latitude, longitude) = text.split_once(',')?;
    Point::parse(latitude, longitude)
}

/// Reads `NNE at 3 mph`.
fn motion(text: &str) -> Option<Motion> {
    if text.to_lowercase().contains("stationary") {
        return Some(Motion::Stationary);
    }
    let (towards, speed) = text.split_once(" at ")?;
    Some(Motion::Moving {
        towards: label(Some(towards.into())),
        mph: mph(speed)?,
    })
}

fn mph(text: &str) -> Option<u16> {
    text.to_lowercase().strip_suffix(" mph")?.parse().ok()
}

fn published(item: Node) -> Option<Timestamp> {
    DateTimeParser::new()
        .parse_timestamp(text(item, "pubDate").trim())
        .ok()
}

fn child<'a, 'input>(parent: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    parent.children().find(|node| node.has_tag_name(name))
}

/// Empty if the element is missing.
fn text<'a>(parent: Node<'a, '_>, name: &str) -> &'a str {
    child(parent, name)
        .and_then(|node| node.text())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::Index};

    use super::*;
    use crate::upstream::headers::Headers;

    const ONE_STORM: &str = "<rss xmlns:nhc=\"nhc\"><channel><item>\
        <title>Summary for Hurricane Zed</title><pubDate>Tue, 06 May 2025 20:50:00 GMT</pubDate>\
        <nhc:Cyclone><nhc:center>24, -82</nhc:center><nhc:atcf>AL012025</nhc:atcf></nhc:Cyclone></item>\
        <item><title>Zed Public Advisory</title></item>\
        <item><title>Zed Discussion</title><description>AL012025\nFORECAST POSITIONS AND MAX WINDS\n\
        INIT 06/2100Z 24.0N 82.0W 80 KT 90 MPH\n24H 07/1800Z 29.0N 82.5W 100 KT 115 MPH\n\
        </description></item></channel></rss>";

    fn basin(body: &str) -> Option<Basin> {
        let headers = Headers {
            fields: Default::default(),
            received: Timestamp::UNIX_EPOCH,
        };
        Some(read(Reply { body, headers }).ok()?.0)
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(2_000))]

        #[test]
        fn a_damaged_file_fails_or_still_has_its_storm(
            start in any::<Index>(),
            length in prop_oneof![0..4usize, 0..60usize],
            noise in vec(prop_oneof![any::<u8>(), b'0'..=b'9', b'<'..=b'>'], 0..3),
        ) {
            let mut bytes = ONE_STORM.as_bytes().to_vec();
            let start = start.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), noise);
            if let Some(basin) = basin(&String::from_utf8_lossy(&bytes)) {
                prop_assert_eq!(basin.storms.len(), 1);
            }
        }

        #[test]
        fn a_nul_byte_anywhere_costs_nothing(at in 0..ONE_STORM.len()) {
            let mut body = ONE_STORM.to_owned();
            body.insert(at, '\0');
            let storm = &basin(&body).unwrap().storms[0];
            prop_assert!(storm.name == "Hurricane Zed" && storm.centre.is_some() && storm.track.is_complete);
        }
    }
}
