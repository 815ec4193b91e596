//! Which rows of the feed are active. Cancelled and replaced ones stay in it.

/// What a row says about its own validity.
pub struct Standing {
    pub status: String,
    pub message_type: String,
    pub urgency: String,
    /// Valid Time Event Codes, such as `/O.CAN.KBOX.…`: the class (T is a test), then the action.
    pub vtec: Vec<String>,
}

impl Standing {
    /// Only a positive sign drops a row.
    pub fn is_active(&self) -> bool {
        let is_drill = ["Test", "Exercise", "System", "Draft"]
            .iter()
            .any(|status| self.status.eq_ignore_ascii_case(status));
        let is_over = |code: &String| {
            code.starts_with("/T.") || matches!(code.split('.').nth(1), Some("CAN" | "UPG"))
        };
        !(is_drill
            || self.message_type.eq_ignore_ascii_case("Cancel")
            || self.urgency.eq_ignore_ascii_case("Past")
            || (!self.vtec.is_empty() && self.vtec.iter().all(is_over)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_positive_sign_drops_a_row() {
        for (status, message_type, urgency, vtec, is_active) in [
            ("Actual", "Update", "Immediate", "/O.CON.K/", true),
            ("", "", "", "", true),
            ("Actual", "Alert", "", "/O.UPG.K/ /O.NEW.K/", true),
            ("test", "Alert", "", "", false),
            ("Actual", "Cancel", "", "", false),
            ("Actual", "Alert", "Past", "", false),
            ("Actual", "Alert", "", "/O.CAN.K/", false),
            ("Actual", "Alert", "", "/T.NEW.K/", false),
        ] {
            let standing = Standing {
                status: status.into(),
                message_type: message_type.into(),
                urgency: urgency.into(),
                vtec: vtec.split_whitespace().map(String::from).collect(),
            };
            assert_eq!(
                standing.is_active(),
                is_active,
                "{status} {message_type} {urgency} {vtec}"
            );
        }
    }
}
