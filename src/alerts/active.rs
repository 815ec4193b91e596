//! Which rows of the feed are active. The feed also holds drills, and cancelled, expired and
//! reissued alerts. A row is dropped only when NWS marks it as over, and never because of the clock
//! alone or a missing field.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

use jiff::Timestamp;

use super::Alert;
use crate::geo::Code;

/// The bulletins that are reissued with no link to the issue before: a hurricane's local statement,
/// and Alaska's coastal and offshore forecasts.
const UNLINKED_PRODUCTS: [&str; 3] = ["HLS", "CWF", "OFF"];

/// What a row says about its own validity.
#[derive(Default)]
pub struct Validity {
    pub status: String,
    pub message_type: String,
    pub urgency: String,
    /// Valid Time Event Codes (VTEC), such as `/O.CON.KCAR.HU.A.1013.…/`: a class (T is a test), an
    /// action, then the event's office, phenomenon, significance and number.
    pub vtec: String,
    /// The ids of the earlier rows that this one updates or cancels.
    pub references: Vec<String>,
    /// The code of the bulletin that it came from, such as `HLSTBW`: three letters for the kind of
    /// bulletin, then the office.
    pub product: String,
}

impl Validity {
    /// Whether the row says that its hazard is about to end, or has.
    pub fn is_ending(&self) -> bool {
        self.vtec.split(' ').all(|code| action(code) == "EXP")
    }

    /// Whether the row continues an alert that was already in force. A row that extends an event to
    /// new zones does not, since it is new for those zones.
    pub fn is_update(&self) -> bool {
        let mut actions = self.vtec.split(' ').map(action);
        self.message_type.eq_ignore_ascii_case("Update")
            || actions.any(|action| matches!(action, "CON" | "EXT" | "EXP" | "COR"))
    }

    /// Whether the row belongs to an event that stays in force until NWS ends it.
    pub fn has_event_code(&self) -> bool {
        !self.vtec.is_empty()
    }

    /// `TO.A.0277`, for a tornado or thunderstorm watch. The Storm Prediction Center numbers these, so
    /// every office that relays one gives it the same code.
    pub fn storm_watch(&self) -> Option<&str> {
        let code = self.vtec.get(12..21).filter(|_| !self.is_drill())?;
        (code.starts_with("TO.A") || code.starts_with("SV.A")).then_some(code)
    }

    fn is_drill(&self) -> bool {
        let drills = ["test", "exercise", "system", "draft"];
        drills.contains(&self.status.to_lowercase().as_str()) || self.vtec.starts_with("/T.")
    }
}

/// What the issues of an unlinked bulletin have in common. Other rows that are alike in all of this
/// can still differ in subject, as two statements for one county do.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Series<'a> {
    event: &'a str,
    zones: BTreeSet<Code>,
    end: Option<Timestamp>,
}

impl<'a> Series<'a> {
    fn of(row: &'a Alert) -> Option<Self> {
        let is_unlinked = UNLINKED_PRODUCTS.contains(&row.validity.product.get(..3)?);
        (is_unlinked && row.sent.is_some() && !row.zones.is_empty()).then(|| Self {
            event: &row.event,
            zones: row.zones.iter().copied().collect(),
            end: row.end,
        })
    }
}

/// The active alerts among `rows`, each once and the newest first.
///
/// A row can stay in the feed beside later rows that have reissued, cancelled or upgraded it. Say a
/// flood warning for counties A and B is extended for A at noon, and cancelled for B at one. The
/// first row is needed for B until one o'clock, and is dropped after that. So the rows are read
/// from the newest, recording for each event the zones that later rows have covered.
pub fn active<'a>(
    rows: impl Iterator<Item = &'a Arc<Alert>>,
    now: Timestamp,
) -> Vec<&'a Arc<Alert>> {
    let mut rows: Vec<_> = rows.filter(|row| !row.validity.is_drill()).collect();
    rows.sort_by_cached_key(|&row| (Reverse(row.sent), row.identity()));
    rows.dedup_by(|a, b| a.id == b.id && a.identity() == b.identity() && a.polygon == b.polygon);

    // For each event, the zones that the rows seen so far have reissued, cancelled or upgraded.
    let mut covered: HashMap<&str, BTreeSet<Code>> = HashMap::new();
    let mut newest_issues = BTreeMap::new();
    let mut alerts = Vec::new();
    for sent_together in rows.chunk_by(|a, b| a.sent == b.sent) {
        for &row in sent_together {
            if is_withdrawn(row, now) || is_superseded(row, &covered, now) {
                continue;
            }
            let newest = match Series::of(row) {
                Some(series) => *newest_issues.entry(series).or_insert(row.sent),
                None => row.sent,
            };
            if row.sent == newest {
                alerts.push(row);
            }
        }
        for row in sent_together {
            for code in row.validity.vtec.split(' ') {
                if let Some(event) = event(code)
                    && (is_over(code, row, now) || !is_withdrawn(row, now))
                {
                    covered.entry(event).or_default().extend(&row.zones);
                }
            }
        }
    }
    alerts
}

/// Those of `rows` that no row of `feed` is a newer issue of, by their ids.
pub fn not_replaced<'a>(rows: &'a [Arc<Alert>], feed: &[Arc<Alert>]) -> Vec<&'a Arc<Alert>> {
    let mut newest_sent: HashMap<&str, Option<Timestamp>> =
        rows.iter().map(|row| (row.id.as_str(), None)).collect();
    newest_sent.remove("");
    for later in feed {
        for id in later.validity.references.iter().chain([&later.id]) {
            if let Some(sent) = newest_sent.get_mut(id.as_str()) {
                *sent = later.sent.max(*sent);
            }
        }
    }
    rows.iter()
        .filter(|row| newest_sent.get(row.id.as_str()) <= Some(&row.sent))
        .collect()
}

fn is_withdrawn(row: &Alert, now: Timestamp) -> bool {
    let mut codes = row.validity.vtec.split(' ');
    row.validity.message_type.eq_ignore_ascii_case("Cancel")
        || row.validity.urgency.eq_ignore_ascii_case("Past")
        || codes.all(|code| is_over(code, row, now))
}

fn is_over(vtec: &str, row: &Alert, now: Timestamp) -> bool {
    match action(vtec) {
        "CAN" | "UPG" => true,
        // EXP is also sent just before the end.
        "EXP" => row.end.is_some_and(|end| end <= now),
        _ => false,
    }
}

/// Whether later rows have covered all of its zones, for each event that it keeps in force.
fn is_superseded(row: &Alert, covered: &HashMap<&str, BTreeSet<Code>>, now: Timestamp) -> bool {
    if row.sent.is_none() || row.zones.is_empty() {
        return false;
    }
    for code in row.validity.vtec.split(' ') {
        let zones = event(code).and_then(|event| covered.get(event));
        let is_covered = zones.is_some_and(|zones| row.zones.iter().all(|own| zones.contains(own)));
        if !is_covered && !is_over(code, row, now) {
            return false;
        }
    }
    true
}

/// `CON` of `/O.CON.KCAR.HU.A.1013.…/`.
fn action(vtec: &str) -> &str {
    vtec.split('.').nth(1).unwrap_or_default()
}

/// `KCAR.HU.A.1013` of `/O.CON.KCAR.HU.A.1013.…/`.
fn event(vtec: &str) -> Option<&str> {
    vtec.get(7..21)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn minute(number: i64) -> Timestamp {
        Timestamp::from_second(number * 60).unwrap()
    }

    fn row(zones: &str, vtec: &str, sent: i64) -> Alert {
        let mut alert = Alert::sample("Flood Warning", zones, "");
        alert.validity.vtec = vtec.into();
        alert.sent = Some(minute(sent));
        alert
    }

    /// The minutes at which the active rows were sent.
    fn survivors(rows: Vec<Alert>) -> Vec<i64> {
        let rows: Vec<_> = rows.into_iter().map(Arc::new).collect();
        active(rows.iter(), minute(100))
            .iter()
            .map(|alert| alert.sent.unwrap().as_second() / 60)
            .collect()
    }

    #[test]
    fn only_a_positive_sign_drops_a_row() {
        for (status, message_type, urgency, vtec, end, is_active) in [
            ("Actual", "Update", "Immediate", "/O.CON.K/", 101, true),
            ("Actual", "Update", "Immediate", "/O.CON.K/", 99, true),
            ("", "", "", "", 99, true),
            ("Actual", "Alert", "", "/O.UPG.K/ /O.NEW.K/", 101, true),
            ("Actual", "Alert", "", "/O.EXP.K/", 101, true),
            ("Actual", "Alert", "", "/O.EXP.K/", 99, false),
            ("test", "Alert", "", "", 101, false),
            ("Actual", "Cancel", "", "", 101, false),
            ("Actual", "Alert", "Past", "", 101, false),
            ("Actual", "Alert", "", "/O.CAN.K/", 101, false),
            ("Actual", "Alert", "", "/O.UPG.K/", 101, false),
            ("Actual", "Alert", "", "/T.NEW.K/", 101, false),
        ] {
            let mut alert = row("OKC027", vtec, 1);
            alert.end = Some(minute(end));
            alert.validity.status = status.into();
            alert.validity.message_type = message_type.into();
            alert.validity.urgency = urgency.into();
            let case = format!("{status} {message_type} {urgency} {vtec} {end}");
            assert_eq!(!survivors(vec![alert]).is_empty(), is_active, "{case}");
        }
    }

    #[test]
    fn a_row_goes_when_later_ones_of_its_event_cover_all_its_zones() {
        const EVENT: &str = "/O.CON.KOUN.FL.W.0001.000000T0000Z/";
        const OTHER: &str = "/O.CON.KOUN.FL.W.0002.000000T0000Z/";
        const CANCELLED: &str = "/O.CAN.KOUN.FL.W.0001.000000T0000Z/";
        for (later, expected) in [
            (vec![row("OKC001 OKC003 OKC005", EVENT, 2)], vec![2]),
            (
                vec![row("OKC001", EVENT, 2), row("OKC003", EVENT, 3)],
                vec![3, 2],
            ),
            (vec![row("OKC001", EVENT, 2)], vec![2, 1]),
            (vec![row("OKC001 OKC003", OTHER, 2)], vec![2, 1]),
            (vec![row("OKC001 OKC003", "", 2)], vec![2, 1]),
            (vec![row("OKC001 OKC003", CANCELLED, 2)], vec![]),
            (vec![row("OKC001", CANCELLED, 2)], vec![1]),
            (
                vec![row("OKC001 OKC003", &EVENT.replace("/O", "/T"), 2)],
                vec![1],
            ),
            (vec![row("OKC001 OKC003 OKC005", EVENT, 1)], vec![1, 1]),
            (vec![row("OKC001 OKC003", EVENT, 1)], vec![1]),
        ] {
            let mut rows = vec![row("OKC001 OKC003", EVENT, 1)];
            rows.extend(later);
            assert_eq!(survivors(rows), expected);
        }
    }
}
