//! One alert in a briefing, at whatever length there is room for.

use std::{borrow::Cow, collections::BTreeMap};

use jiff::Timestamp;

use super::time::span;
use crate::alerts::{
    Alert, Findings, Threat, Zone, bulletin,
    findings::{Reach, SelectedAlert},
};
use crate::{
    place::Area,
    text::{cut, list},
};

const HEADLINE_SIZE: usize = 400;
const INSTRUCTION_SIZE: usize = 1_000;
/// Shorter text costs less to repeat than to look up.
const WORTH_A_REFERENCE: usize = 40;

bitflags::bitflags! {
    /// Which parts of an entry are printed. Any of them brings the first line with it.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Parts: u8 {
        const LINE = 1;
        const ALL_AREAS = 2;
        const INSTRUCTION = 4;
        const GIST = 8;
        const WHOLE = 16;
    }
}

/// Text already printed, with the number of the entry that has it.
pub type Printed<'a> = BTreeMap<&'a str, usize>;

pub struct Entry<'a> {
    pub alert: &'a Alert,
    is_urgent: bool,
    heading: ShortOrLong<'a>,
    times: ShortOrLong<'a>,
    headline: Cow<'a, str>,
    description: ShortOrLong<'a>,
    instruction: ShortOrLong<'a>,
    footnote: String,
    is_ever_whole: bool,
}

struct ShortOrLong<'a> {
    short: Cow<'a, str>,
    long: Cow<'a, str>,
}

impl ShortOrLong<'_> {
    fn pick(&self, long: bool) -> &str {
        if long { &self.long } else { &self.short }
    }
}

impl<'a> Entry<'a> {
    /// `areas_size` bounds the areas on a bare line, and `limit` is that of the whole answer.
    pub fn new(
        found: &'a SelectedAlert,
        findings: &Findings,
        areas_size: usize,
        limit: usize,
    ) -> Self {
        let alert = found.alert.as_ref();
        let is_urgent = alert.is_urgent();
        let text = |field: &'a Option<String>| field.as_deref().unwrap_or_default();
        let (description, instruction) = (text(&alert.description), text(&alert.instruction));
        // Even in a summary, a seventh holds the longest list of areas that NWS has been seen to send.
        let (description_size, instruction_size, all_areas_size) =
            (limit * 5 / 8, limit / 5, limit / 7);
        let heading = Heading::new(found, findings.home);
        let all_areas = heading.within(all_areas_size);
        let gist = if is_urgent {
            bulletin::excerpt(description, !alert.is_exceptional())
        } else {
            bulletin::gist(description, &all_areas)
        };
        let headline = cut(text(&alert.headline), HEADLINE_SIZE);
        // `Flood Warning issued July 15 at 1:31PM CDT by NWS…` is no headline, but it does name the source.
        let issue_line = headline
            .strip_prefix(text(&alert.event))
            .filter(|rest| rest.starts_with(" issued "))
            .map(|_| format!("{headline}."));
        let is_ever_whole = description.len() <= description_size
            && instruction.len() <= instruction_size
            && text(&alert.headline).len() <= HEADLINE_SIZE
            && heading.fits(all_areas_size);
        // Each update resets the start of a running hazard, so a past start says little.
        let start_ahead = alert.start.filter(|start| start.instant > findings.now);
        Self {
            alert,
            is_urgent,
            heading: ShortOrLong {
                short: heading.within(areas_size).into(),
                long: all_areas.into(),
            },
            times: ShortOrLong {
                short: span(start_ahead, alert.end, findings.now).into(),
                long: span(alert.start, alert.end, findings.now).into(),
            },
            headline: if issue_line.is_some() {
                "".into()
            } else {
                headline
            },
            description: ShortOrLong {
                short: gist.into(),
                long: cut(description, description_size),
            },
            instruction: ShortOrLong {
                short: cut(instruction, INSTRUCTION_SIZE),
                long: cut(instruction, instruction_size),
            },
            footnote: footnote(alert, issue_line.or_else(|| issued(alert, findings.now))),
            is_ever_whole,
        }
    }

    pub fn is_whole(&self, parts: Parts) -> bool {
        parts.contains(Parts::WHOLE) && self.is_ever_whole
    }

    /// Equal for short entries that would read the same. Offices reissue alerts without withdrawing them.
    pub fn identity(&self, parts: Parts) -> Option<[&str; 3]> {
        let gist = if parts.contains(Parts::GIST) {
            self.description.short.as_ref()
        } else {
            ""
        };
        (!parts.contains(Parts::INSTRUCTION)).then_some([
            &self.heading.long,
            &self.times.short,
            gist,
        ])
    }

    /// `stands_for` counts the alerts that this entry is printed in place of, itself included.
    pub fn write<'e>(
        &'e self,
        out: &mut String,
        number: usize,
        stands_for: usize,
        parts: Parts,
        printed: &mut Printed<'e>,
    ) {
        let whole = parts.contains(Parts::WHOLE);
        let heading = self.heading.pick(parts.contains(Parts::ALL_AREAS));
        *out += &format!("\n{number}. {heading} | {}", self.times.pick(whole));
        if stands_for > 1 {
            *out += &format!(" | {stands_for} such alerts");
        }
        let details = [
            (
                whole || (self.is_urgent && parts.contains(Parts::INSTRUCTION)),
                "",
                "Headline: ",
                self.headline.as_ref(),
            ),
            (
                parts.contains(Parts::GIST),
                "",
                "Details: ",
                self.description.pick(whole),
            ),
            (
                parts.contains(Parts::INSTRUCTION),
                "What to do: ",
                "What to do: ",
                self.instruction.pick(whole),
            ),
        ];
        for (_, label, reference_label, text) in details
            .into_iter()
            .filter(|(shown, .., text)| *shown && !text.is_empty())
        {
            match *printed.entry(text).or_insert(number) {
                first if first < number && text.len() > WORTH_A_REFERENCE => {
                    *out += &format!("\n  {reference_label}same as {first}.");
                }
                // Indented, so that no outside text can pass for a line of ours.
                _ => out.extend(["\n  ", label, &text.replace('\n', "\n  ")]),
            }
        }
        if whole && !self.footnote.is_empty() {
            out.extend(["\n  ", &self.footnote]);
        }
    }
}

/// `Tornado Warning (here): Autauga, AL; Elmore, AL`
pub struct Heading {
    name: String,
    areas: Vec<String>,
}

impl Heading {
    pub fn new(found: &SelectedAlert, home: Option<&Area>) -> Self {
        let label = |zone: &Zone| match zone.state {
            Some(state) if Some(state) != home && !zone.name.ends_with(state.code) => {
                format!("{} ({})", zone.name, state.code)
            }
            _ => zone.name.clone(),
        };
        let mut zones: Vec<&Zone> = found.alert.zones.iter().collect();
        // If the list is cut, the neighbours' counties go first.
        zones.sort_by_key(|zone| zone.state != home);
        let mut areas: Vec<String> = zones.into_iter().map(label).collect();
        if areas.is_empty() {
            areas = found
                .alert
                .states
                .iter()
                .map(|state| format!("part of {}", state.name))
                .collect();
        }
        if areas.is_empty() {
            areas.push("area not given".into());
        }
        Self {
            name: name(found),
            areas,
        }
    }

    /// `list` always keeps the first area, so that one is cut instead.
    pub fn within(&self, areas_size: usize) -> String {
        let mut areas: Vec<Cow<str>> = self.areas.iter().map(Cow::from).collect();
        if let Some((shown, whole)) = areas.first_mut().zip(self.areas.first()) {
            *shown = cut(whole, areas_size.max(80));
        }
        format!("{}: {}", self.name, list(&areas, "; ", areas_size))
    }

    fn fits(&self, areas_size: usize) -> bool {
        self.areas.join("; ").len() <= areas_size
    }
}

/// The name, with what sets this alert apart from others of the name.
pub fn name(found: &SelectedAlert) -> String {
    let threat = match found.alert.threat {
        Threat::Destructive => Some("destructive damage threat"),
        Threat::Considerable => Some("considerable damage threat"),
        _ => None,
    };
    let observed = found.alert.tornado_observed.then_some("tornado observed");
    let marks: Vec<&str> = [found.reach.map(reach), observed, threat]
        .into_iter()
        .flatten()
        .collect();
    let name = found.alert.name();
    if marks.is_empty() {
        name.into()
    } else {
        format!("{name} ({})", marks.join(", "))
    }
}

pub fn reach(reach: Reach) -> &'static str {
    match reach {
        Reach::Here => "here",
        Reach::InCounty => "in the county, possibly here",
        Reach::Elsewhere => "elsewhere in the county",
    }
}

fn issued(alert: &Alert, now: Timestamp) -> Option<String> {
    let by = alert.office.as_ref().map(|office| format!(" by {office}"));
    let on = alert
        .sent
        .map(|sent| format!(" on {}", sent.seen_from(now)));
    (by.is_some() || on.is_some()).then(|| {
        format!(
            "Issued{}{}.",
            by.unwrap_or_default(),
            on.unwrap_or_default()
        )
    })
}

fn footnote(alert: &Alert, issued: Option<String>) -> String {
    let hail = alert
        .hail
        .as_ref()
        .map(|size| format!("Hail size (inches): {size}."));
    let gusts = alert.gusts.as_ref().map(|speed| format!("Gusts: {speed}."));
    [hail, gusts, issued]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
