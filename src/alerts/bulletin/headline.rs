//! An alert's headline, which can say what its name leaves out.

use super::{excerpt, mentions};
use crate::{
    alerts::{Alert, Importance},
    text::clean,
};

/// The parts of its headline that are about this alert, cleaned and in lower case.
///
/// One headline can cover several alerts, with dots between them: `RED FLAG WARNING IN EFFECT
/// TODAY... ...FIRE WEATHER WATCH FOR TUESDAY`. A part that names no alert belongs to the last one
/// named, or at the start to the first one named.
pub fn own_parts(alert: &Alert) -> Vec<String> {
    let headline = clean(&alert.prose.headline).to_ascii_lowercase();
    let event = alert.event.to_ascii_lowercase();
    let names_this_alert = |part: &str| {
        let names_any = mentions(part, &["warning", "watch", "advisory"]);
        names_any.then(|| part.contains(&event) && !mentions(part, &["cancel", "expire"]))
    };
    let parts = headline.split("...");
    let mut is_own = parts.clone().find_map(names_this_alert).unwrap_or(true);
    let mut own = Vec::new();
    for part in parts {
        is_own = names_this_alert(part).unwrap_or(is_own);
        if is_own {
            own.push(part.to_owned());
        }
    }
    own
}

/// Whether its headline gives a height, as in `ABOVE 5000 FEET, THEN ABOVE 2000 FEET MON NIGHT`. Such
/// a headline is quoted, because it can say more than any one figure would.
pub fn is_limited_by_height(alert: &Alert) -> bool {
    // Heights are round figures, and the zero keeps `Ft Myers` from counting as one.
    mentions(&clean(&alert.prose.headline), &[" feet", "0 ft", "0ft"])
}

/// The one paragraph that best distinguishes an alert from others of the same name.
pub fn headline(alert: &Alert) -> Option<&str> {
    let bulletin = alert.bulletin();
    if alert.importance == Importance::Emergency
        && let Some(declaration) = bulletin.text().find(|text| excerpt::is_declaration(text))
    {
        return Some(declaration);
    }
    // NWS puts this before what it relays for others.
    bulletin
        .text()
        .find(|paragraph| !paragraph.starts_with("The following message is transmitted"))
}
