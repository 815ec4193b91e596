use super::*;

/// The words, the fixed words, the names, the state and the ZIP, with a bar after each.
fn parts(text: &str) -> String {
    let address = Address::read(text, None);
    [
        address.words.join(";"),
        address.modifiers.join(";"),
        address.names.join(";"),
        address.state.map_or("", |state| state.code).into(),
        address.zip.unwrap_or_default().into(),
    ]
    .join("|")
}

#[test]
fn text_is_divided_from_the_right() {
    #[rustfmt::skip]
    let cases = [
        ("Boone", "||Boone||"),
        ("boone north carolina", "||boone|NC|"),
        ("zip code 28607-1234", "||||28607"),
        ("28607, Boone, NC", "||Boone|NC|28607"),
        ("12 Elm St Boone, NC 28607", "12 Elm St||Boone|NC|28607"),
        ("PO Box 28801, Boone, NC", "PO Box 28801||Boone|NC|"),
        ("500 W Madison, Chicago, IL", "500 W Madison||Chicago|IL|"),
        ("500 W Madison Chicago IL 60661", "500 W Madison||Chicago|IL|60661"),
        ("1 Penn Ave NW Washington DC", "1 Penn Ave|NW|Washington|DC|"),
        ("Frisco, Denton County, TX", "||Frisco;Denton County|TX|"),
        ("near downtown Tulsa, OK metro area", "|near;downtown|Tulsa|OK|"),
        // Last words that only look like a state, or like `area`.
        ("Port Washington", "||Port Washington||"),
        ("Seattle Washington", "||Seattle|WA|"),
        ("near New York", "|near|New York||"),
        ("5 Elm Ct 02134", "5 Elm Ct||||02134"),
        ("5 Main St Port Washington 11050", "5 Main St||Port Washington||11050"),
        ("Bethel Census Area", "||Bethel Census Area||"),
        // What names a place is never taken for mere words.
        ("35.6,-82.5, Raleigh, NC", "||35.6;-82.5;Raleigh|NC|"),
        ("Erwin TN, Raleigh, NC", "||Erwin TN;Raleigh|NC|"),
        // What does not fit the form stays whole, and is no name that the tables have.
        ("Tulsa OR Norman, OK", "||Tulsa OR Norman|OK|"),
        ("50 miles north of Phoenix, AZ 85001", "||50 miles north of Phoenix|AZ|85001"),
        ("Truth or Consequences, NM", "||Truth or Consequences|NM|"),
    ];
    for (text, expected) in cases {
        assert_eq!(parts(text), expected, "{text}");
    }
}

#[test]
fn only_words_for_where_the_user_is_mean_no_place() {
    for text in [
        "here",
        "Near Me",
        "around me?",
        "right here",
        "in my area",
        "near my location",
    ] {
        assert!(means_no_place(text), "{text}");
    }
    for text in [
        "ME",
        "in ME",
        "US",
        "My Tho",
        "Home, WA",
        "near Tulsa",
        "my cabin",
    ] {
        assert!(!means_no_place(text), "{text}");
    }
}
