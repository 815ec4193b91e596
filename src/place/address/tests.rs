use super::*;

/// The parts as `Kind(text)`, with spaces between them.
fn parts(text: &str) -> String {
    let mut shown = Vec::new();
    for part in read(text, None).unwrap().parts {
        let debug = format!("{part:?}");
        shown.push(format!("{}({part})", debug.split('(').next().unwrap()));
    }
    shown.join(" ")
}

#[test]
fn text_becomes_typed_parts() {
    #[rustfmt::skip]
    let cases = [
        ("Boone", "Name(Boone)"),
        ("boone north carolina", "Name(boone) State(NC)"),
        ("Boone - NC", "Name(Boone) State(NC)"),
        ("28607-1234", "Zip(28607)"),
        ("zip code 28607", "Zip(28607)"),
        ("35.6, -82.55", "Coordinates(35.6,-82.55)"),
        ("ncc021", "County(NCC021)"),
        ("12 Elm St Boone, NC 28607", "Street(12 Elm St) Name(Boone) State(NC) Zip(28607)"),
        ("PO Box 12, Boone, NC", "Street(PO Box 12) Name(Boone) State(NC)"),
        ("500 W Madison, Chicago, IL", "Street(500 W Madison) Name(Chicago) State(IL)"),
        ("Frisco, Denton County, TX", "Name(Frisco) Name(Denton County) State(TX)"),
        ("35.6,-82.5, Raleigh", "Number(35.6) Number(-82.5) Name(Raleigh)"),
        ("Nowhere Special, TX", "Name(Nowhere Special) State(TX)"),
        // Last words that only look like a state.
        ("Port Washington", "Name(Port Washington)"),
        ("Seattle Washington", "Name(Seattle) State(WA)"),
        ("Wyoming, MI", "Name(Wyoming) State(MI)"),
        ("5 Elm Ct 02134", "Street(5 Elm Ct) Zip(02134)"),
        ("5 Main St Port Washington 11050", "Street(5 Main St) Name(Port Washington) Zip(11050)"),
        // Words round a town.
        ("near downtown Tulsa, OK", "Vicinity(near downtown) Name(Tulsa) State(OK)"),
        ("near ‘Aiea, HI", "Vicinity(near) Name(‘Aiea) State(HI)"),
        ("near New York", "Vicinity(near) Name(New York)"),
        ("Tulsa, OK metro area", "Vicinity(metro area) Name(Tulsa) State(OK)"),
        ("Tulsa area, OK", "Vicinity(area) Name(Tulsa) State(OK)"),
        ("Bethel Census Area", "Name(Bethel Census Area)"),
        // Joiners, and names that hold one.
        ("28801 AND 27601", "Zip(28801) Joiner(AND) Zip(27601)"),
        ("Cary+Raleigh, NC", "Name(Cary) Joiner(+) Name(Raleigh) State(NC)"),
        ("Nevada / Missouri", "Name(Nevada) Joiner(/) State(MO)"),
        ("5th & Main St Tulsa OK", "Street(5th) Joiner(&) Name(Main St) Name(Tulsa) State(OK)"),
        ("Truth or Consequences, NM", "Name(Truth or Consequences) State(NM)"),
        ("near Town and Country MO", "Vicinity(near) Name(Town and Country) State(MO)"),
        ("Fenway/Kenmore, MA", "Name(Fenway/Kenmore) State(MA)"),
        // No distances.
        ("10 Mile Rd, Warren, MI", "Street(10 Mile Rd) Name(Warren) State(MI)"),
        ("12 Miles Ave Tulsa OK", "Street(12 Miles Ave) Name(Tulsa) State(OK)"),
        ("South of Market, San Francisco", "Name(South of Market) Name(San Francisco)"),
    ];
    for (text, expected) in cases {
        assert_eq!(parts(text), expected, "{text}");
    }
}

#[test]
fn a_distance_from_a_place_is_no_address() {
    for text in [
        "50 miles north of Phoenix, AZ",
        "50mi N of Phoenix",
        "ten MILES from Tulsa",
        "an hour outside Denver, CO",
        "80 km west of 85001",
        "within 50 miles of Phoenix",
        "Phoenix, AZ, 50 miles north",
        "50 miles north, Phoenix, AZ",
        "north of Phoenix, AZ 85001",
        "12 NW Tulsa OK",
    ] {
        let error = read(text, None).expect_err(text).to_string();
        assert!(error.contains("some way from a place"), "{text}: {error}");
    }
}
