//! The wire format of a basin's file: RSS, with an item that sums up each storm and one for each of
//! its bulletins.

use std::time::Duration;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use roxmltree::{Document, Node, ParsingOptions};

use super::discussion;
use crate::{
    error::Fault,
    place::Point,
    text::{clean, cut, name::title_case},
    upstream::{WEATHER_LIFETIME, http::Reply, json::label},
    weather::{Position, Storm},
};

const NOT_ITS_RSS: Fault = Fault::BadReply("is not its list of storms");
/// Many times what the busiest real file has.
const MOST_XML_NODES: u32 = 20_000;
const MOST_STORMS: usize = 12;
const HEADLINE_SIZE: usize = 400;

pub struct Basin {
    pub storms: Vec<Storm>,
    /// False if the file tells of a storm that could not be read.
    pub is_whole: bool,
}

/// A basin is quiet only if its file says so, or has only remnants inland, which NWS's alerts cover.
pub fn read(reply: Reply) -> Result<(Basin, Duration), Fault> {
    let options = ParsingOptions {
        nodes_limit: MOST_XML_NODES,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(reply.body, options).or(Err(NOT_ITS_RSS))?;
    let channel = child(document.root_element(), "channel").ok_or(NOT_ITS_RSS)?;
    let items: Vec<Node> = channel
        .children()
        .filter(|node| node.has_tag_name("item"))
        .collect();
    let titled = |words| {
        items
            .iter()
            .filter(move |&&item| text(item, "title").contains(words))
    };

    let summaries: Vec<&Node> = items
        .iter()
        .filter(|&&item| child(item, "Cyclone").is_some())
        .collect();
    let discussions: Vec<&Node> = titled("Discussion").collect();
    let mut storms = Vec::new();
    for &&summary in summaries.iter().take(MOST_STORMS) {
        storms.extend(read_storm(summary, &discussions));
    }
    let told_of = summaries.len().max(titled("Summary for").count());
    let is_quiet = titled("no tropical cyclones")
        .chain(titled("Public Advisory"))
        .count()
        > 0;
    if told_of == 0 && !is_quiet {
        return Err(NOT_ITS_RSS);
    }
    let is_whole = storms.len() == told_of;
    let lifetime = if is_whole {
        WEATHER_LIFETIME
    } else {
        Duration::ZERO
    };
    Ok((Basin { storms, is_whole }, lifetime))
}

fn read_storm(summary: Node, discussions: &[&Node]) -> Option<Storm> {
    let cyclone = child(summary, "Cyclone")?;
    let field = |name| label(Some(text(cyclone, name).into()));
    let (latitude, longitude) = text(cyclone, "center").split_once(',')?;
    let latest = Position {
        time: published(summary)?,
        centre: Point::new(
            latitude.trim().parse().ok()?,
            longitude.trim().parse().ok()?,
        )?,
        wind_mph: field("wind").split(' ').next()?.parse().ok(),
    };
    let id = field("atcf").to_uppercase();
    let mut own = discussions.iter().map(|item| text(**item, "description"));
    let bulletin = own
        .find(|bulletin| !id.is_empty() && bulletin.contains(&id))
        .unwrap_or_default();
    Some(Storm {
        name: format!("{} {}", title_case(&field("type")), field("name")),
        headline: cut(&clean(text(cyclone, "headline")), HEADLINE_SIZE).into_owned(),
        key_messages: discussion::key_messages(bulletin),
        track: discussion::track(bulletin, latest.time),
        latest,
        id,
    })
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
