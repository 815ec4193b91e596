//! Which rows of the feed are active. Drills, and cancelled, expired and reissued alerts, all stay
//! in it. Only a positive sign drops a row: never the clock alone, nor a missing field.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::Arc,
};

use jiff::Timestamp;

use super::Alert;
use crate::place::Code;

/// What a row says about its own validity.
#[derive(Default)]
pub struct Validity {
    pub status: String,
    pub message_type: String,
    pub urgency: String,
    /// Valid Time Event Codes (VTEC), such as `/O.CON.KCAR.HU.A.1013.…/`: a class (T is a test), an
    /// action, then the event's office, phenomenon, significance and number.
    pub vtec: String,
}

/// The active alerts among `rows`, each once.
pub fn active<'a>(
    rows: impl Iterator<Item = &'a Arc<Alert>>,
    now: Timestamp,
) -> Vec<&'a Arc<Alert>> {
    let mut alerts: Vec<_> = rows.filter(|row| !is_withdrawn(row, now)).collect();
    alerts.sort_by_key(|&alert| (Reverse(alert.sent), alert.identity()));
    alerts.dedup_by(|a, b| a.identity() == b.identity() && a.polygon == b.polygon);

    // Newest first, so that each row meets the zones that later rows of its event have reissued.
    let mut reissued: HashMap<&str, HashSet<Code>> = HashMap::new();
    let mut current = Vec::new();
    for sent_together in alerts.chunk_by(|a, b| a.sent == b.sent) {
        current.extend(
            sent_together
                .iter()
                .filter(|alert| !is_reissued(alert, &reissued, now)),
        );
        for alert in sent_together {
            if let Some(event) = running_event(alert, now) {
                reissued.entry(event).or_default().extend(&alert.zones);
            }
        }
    }
    current
}

fn is_withdrawn(alert: &Alert, now: Timestamp) -> bool {
    let validity = &alert.validity;
    let drills = ["Test", "Exercise", "System", "Draft"];
    drills
        .iter()
        .any(|drill| validity.status.eq_ignore_ascii_case(drill))
        || validity.message_type.eq_ignore_ascii_case("Cancel")
        || validity.urgency.eq_ignore_ascii_case("Past")
        || (!validity.vtec.is_empty()
            && validity
                .vtec
                .split(' ')
                .all(|code| is_over(code, alert, now)))
}

fn is_over(vtec: &str, alert: &Alert, now: Timestamp) -> bool {
    match vtec.split('.').nth(1) {
        Some("CAN" | "UPG") => true,
        // EXP is also sent just before the end.
        Some("EXP") if alert.end.is_some_and(|end| end <= now) => true,
        _ => vtec.starts_with("/T."),
    }
}

fn is_reissued(alert: &Alert, reissued: &HashMap<&str, HashSet<Code>>, now: Timestamp) -> bool {
    let Some(covered) = running_event(alert, now).and_then(|event| reissued.get(event)) else {
        return false;
    };
    alert.sent.is_some()
        && !alert.zones.is_empty()
        && alert.zones.iter().all(|zone| covered.contains(zone))
}

/// The one VTEC event that the row keeps in force, as `KCAR.HU.A.1013`.
fn running_event(alert: &Alert, now: Timestamp) -> Option<&str> {
    let mut running = alert
        .validity
        .vtec
        .split(' ')
        .filter(|code| !is_over(code, alert, now));
    match (running.next(), running.next()) {
        (Some(code), None) => code.get(7..21),
        _ => None,
    }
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
            (vec![row("OKC001 OKC003", CANCELLED, 2)], vec![1]),
            (vec![row("OKC001 OKC003 OKC005", EVENT, 1)], vec![1, 1]),
            (vec![row("OKC001 OKC003", EVENT, 1)], vec![1]),
        ] {
            let mut rows = vec![row("OKC001 OKC003", EVENT, 1)];
            rows.extend(later);
            assert_eq!(survivors(rows), expected);
        }
    }
}
