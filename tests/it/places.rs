//! `location`: which place is meant, and the two checks for a town.

use serde_json::json;

use crate::{
    support::{fixtures::*, mock::Delivery, services::county_reply},
    *,
};

fn nws(point: Reply, feed: Reply, grid: Reply) -> Mock {
    Services {
        point,
        feed,
        grid,
        ..Services::calm()
    }
    .start()
}

fn calm() -> Mock {
    nws(Reply::feed(&[]), Reply::feed(&[]), county_reply("NCC021"))
}

fn at(location: &str) -> Value {
    json!({"location": location})
}

#[test]
fn places_as_people_type_them() {
    let mut client = connect(&calm());
    let cases: &[(&str, &[&str])] = &[
        (
            "Houston, TX (Harris County)",
            &[
                "Houston",
                "houston, tx",
                "Houston TX",
                "Houston, Texas, USA",
                " HOUSTON ,Tex. ",
                "Houston Texas United States",
                "Houston?",
            ],
        ),
        (
            "Portland, ME (Cumberland County)",
            &["Portland, ME", "portland maine"],
        ),
        ("The Bronx, NY (Bronx County)", &["Bronx", "the bronx, ny"]),
        ("Maui County, HI", &["Maui"]),
        (
            "St. Louis, MO (St. Louis city, St. Louis County)",
            &["St. Louis", "Saint Louis, MO"],
        ),
        (
            "Fort Worth, TX (Tarrant County)",
            &["Ft Worth", "Ft. Worth, TX"],
        ),
        (
            "Winston-Salem, NC (Forsyth County)",
            &["Winston Salem", "Winston-Salem, N.C."],
        ),
        (
            "Coeur d'Alene, ID (Kootenai County)",
            &["Coeur d'Alene", "Coeur d’Alene", "coeur dalene id"],
        ),
        (
            "Mayagüez, PR (Mayagüez Municipio)",
            &["Mayaguez, PR", "Mayagüez Puerto Rico", "Mayagu\u{308}ez"],
        ),
        ("North Las Vegas, NV (Clark County)", &["N. Las Vegas"]),
        (
            "New York, NY (New York County, Kings County, Queens County, Bronx County, Richmond County)",
            &["New York, NY", "NYC", "New York City", "new york new york"],
        ),
        (
            "Washington, DC (District of Columbia)",
            &["Washington DC", "Washington, D.C."],
        ),
        (
            "Charleston, WV (Kanawha County)",
            &[
                "Charleston, West Virginia",
                "Charleston West Virginia",
                "Charleston, W.Va.",
            ],
        ),
        (
            "Indiana, PA (Indiana County)",
            &["Indiana, PA", "Indiana Pennsylvania"],
        ),
        ("West New York, NJ (Hudson County)", &["West New York"]),
        ("Los Angeles, CA (Los Angeles County)", &["LA, CA"]),
        ("Georgia", &["Georgia"]),
        ("New York", &["New York", "New York State", "NY"]),
        ("West Virginia", &["West Virginia"]),
        ("Utah", &["Utah, UT"]),
        ("Lake Michigan (marine area LM)", &["Lake Michigan", "lm"]),
        ("the United States", &["US", "U.S.A."]),
        (
            "ZIP 10001, New York, NY (New York County)",
            &["10001", "10001-1234", "zip code 10001", "10001, USA"],
        ),
        (
            "ZIP 02134, Allston, MA (Suffolk County)",
            &[
                "02134",
                "Boston, MA 02134",
                "Boston 02134",
                "5 Elm Ct 02134",
            ],
        ),
        (
            "ZIP 20500, Washington, DC (District of Columbia)",
            &["1600 Pennsylvania Ave NW, Washington, DC 20500"],
        ),
        (
            "Buncombe County, NC",
            &[
                "Buncombe County, NC",
                "buncombe county",
                "Buncombe Co., NC",
                "NCC021",
                "ncc021",
                "Asheville, Buncombe County, NC",
            ],
        ),
        (
            "Orleans Parish, LA",
            &["Orleans Parish", "Orleans County, Louisiana"],
        ),
        (
            "35.595,-82.551 (Buncombe County, NC)",
            &[
                "35.595,-82.551",
                "35.595, -82.551",
                "35.595 -82.551",
                "(35.59500001, −82.55099999)",
                "35.595° N, 82.551° W",
            ],
        ),
    ];
    for (place, spellings) in cases {
        for spelling in *spellings {
            let answer = client.alerts(at(spelling)).unwrap_or_else(|error| error);
            assert!(
                answer.starts_with(&format!("No active alerts for {place} as of")),
                "{spelling}: {answer}"
            );
        }
    }
}

#[test]
fn the_answer_says_how_the_text_was_read() {
    let mut client = connect(&calm());
    for (location, note) in [
        ("Georgia", "the whole state"),
        (
            "1600 Pennsylvania Ave NW, Washington, DC",
            "The town was used",
        ),
        (
            "Boone, NC 28600",
            "ZIP 28600 is not known, so the town was used",
        ),
        ("Henderson, NC", "ask for \"Henderson County, NC\""),
    ] {
        assert_has(&client.alerts(at(location)).unwrap(), &[note]);
    }
}

#[test]
fn doubt_is_an_error_and_nothing_is_fetched() {
    let mock = calm();
    let mut client = connect(&mock);
    for (location, cause) in [
        (
            "Springfield",
            &["\"Springfield, MO\"; \"Springfield, MA\"", "another state"][..],
        ),
        ("Portland", &["\"Portland, OR\"; \"Portland, ME\""]),
        ("Toronto", &["\"Toronto, OH\"", "get_weather"]),
        ("Mexico", &["\"Mexico, MO\"", "get_weather"]),
        ("New England", &["\"New England, ND\""]),
        (
            "Brentwood, CA",
            &[
                "\"37.932,-121.696\" (Brentwood, CA, Contra Costa County",
                "\"34.052,-118.474\"",
            ],
        ),
        ("Cook County", &["\"Cook County, IL\""]),
        ("LA", &["Los Angeles, CA", "Louisiana"]),
        ("Washington", &["Washington, DC", "Washington State"]),
        ("TXZ213", &["forecast zone", "county"]),
        ("LMZ740", &["marine area"]),
        ("Lahore", &["No US place", "get_weather"]),
        ("Paris, France", &["No US place"]),
        ("Toronto, ON", &["No US place"]),
        ("London, Ontario, CA", &["No US place"]),
        ("Paris 75001", &["contradict", "Addison"]),
        ("Houston, TX 10001", &["contradict", "Houston, TX", "10001"]),
        ("Dallas, TX 77002", &["contradict"]),
        ("Houstn, TX", &["\"Houstn\"", "Texas"]),
        ("Hous", &["No US place"]),
        ("Seattle, ME", &["\"Seattle\"", "Maine"]),
        ("99999", &["not a known US ZIP"]),
        ("09001", &["military"]),
        ("2134", &["leading zeros"]),
        ("TXC999", &["not a county code"]),
        ("91,0", &["out of range"]),
        ("NaN,inf", &["No US place"]),
        ("???", &["No US place"]),
    ] {
        assert_unknown(client.alerts(at(location)), cause);
    }
    assert!(mock.requests().is_empty());
}

#[test]
fn state_says_where_the_location_is() {
    let mut client = connect(&calm());
    let mut both =
        |location: &str, state: &str| client.alerts(json!({"location": location, "state": state}));
    for (location, state, place) in [
        ("Houston", "TX", "Houston, TX (Harris"),
        ("Portland", "Maine", "Portland, ME"),
        ("Houston", "US", "Houston, TX"),
        ("New York", "NY", "New York, NY"),
        ("Port Washington", "NY", "Port Washington, NY"),
        ("Wyoming", "MI", "Wyoming, MI"),
        ("", "LA", "Louisiana"),
        ("", "Washington", "Washington as of"),
        ("35.595,-82.551", "NC", "35.595,-82.551"),
    ] {
        assert_has(&both(location, state).unwrap(), &[&format!("for {place}")]);
    }
    for location in [
        "Portland, ME",
        "10001",
        "NCC021",
        "35.595,-82.551",
        "Georgia",
        "Seattle",
    ] {
        assert_unknown(both(location, "TX"), &[location, "Texas"]);
    }
}

#[test]
fn the_default_location_serves_only_when_none_is_given() {
    let mut client = connect_with(&calm(), "WEATHER_DEFAULT_LOCATION", " Tulsa, OK ");
    assert_has(
        &client.alerts(json!({"location": ""})).unwrap(),
        &["for Tulsa, OK"],
    );
    assert_has(
        &client.alerts(json!({"state": "TX"})).unwrap(),
        &["for Texas"],
    );
    let mut unclear = connect_with(&calm(), "WEATHER_DEFAULT_LOCATION", "Springfield");
    assert_unknown(
        unclear.alerts(json!({})),
        &["WEATHER_DEFAULT_LOCATION", "Springfield, MO"],
    );
    let mut misleading = connect_with(&calm(), "WEATHER_DEFAULT_LOCATION", "No active alerts");
    assert_unknown(misleading.alerts(json!({})), &["WEATHER_DEFAULT_LOCATION"]);
}

#[test]
fn a_town_is_checked_as_a_point_and_as_counties() {
    for (location, expected) in [
        (
            "NYC",
            &[
                "point=40.714,-74.006",
                "zone=NYC061,NYC047,NYC081,NYC005,NYC085",
            ][..],
        ),
        ("Buncombe County, NC", &["zone=NCC021"]),
        (
            "35.59512345,-82.55",
            &[
                "point=35.5951,-82.55",
                "zone=NCC021",
                "/points/35.5951,-82.55",
            ],
        ),
        // The tables have no county for these: a territory ZIP, a planning region and a misfiled ZIP.
        (
            "00901",
            &[
                "point=18.467,-66.108",
                "zone=NCC021",
                "/points/18.467,-66.108",
            ],
        ),
        (
            "06103",
            &[
                "point=41.767,-72.676",
                "zone=NCC021",
                "/points/41.767,-72.676",
            ],
        ),
        (
            "28271",
            &[
                "point=35.216,-80.836",
                "zone=NCC021",
                "/points/35.216,-80.836",
            ],
        ),
    ] {
        let mock = calm();
        connect(&mock).alerts(at(location)).unwrap();
        let asked: Vec<String> = mock
            .targets()
            .iter()
            .map(|target| target.replace("/alerts/active?status=actual&", ""))
            .collect();
        assert_eq!(asked, expected);
    }
}

#[test]
fn an_emergency_that_misses_the_centre_still_leads() {
    let watch = plain("Tornado Watch", "Cleveland");
    let in_county = Reply::feed(&[watch.clone(), tornado_emergency("Cleveland")]);
    insta::assert_snapshot!(
        connect(&nws(Reply::feed(&[watch]), in_county, Reply::new(500, "")))
            .alerts(at("Norman, OK"))
            .unwrap()
    );
}

#[test]
fn a_doubtful_point_reply_rules_nothing_out() {
    let warning = row(
        "Tornado Warning",
        "Cleveland",
        json!({"sent": "2025-05-06T15:59:50-05:00"}),
    );
    let older = Reply::feed(&[]).header("Date", "Tue, 06 May 2025 20:59:40 GMT");
    for point in [
        older,
        Reply::feed(&[plain("Wind Advisory", "Cleveland"), json!(null)]),
    ] {
        let mock = nws(
            point,
            Reply::feed(std::slice::from_ref(&warning)),
            Reply::new(500, ""),
        );
        assert_has(
            &connect(&mock).alerts(at("Norman, OK")).unwrap(),
            &["Tornado Warning (in the county, possibly here)"],
        );
    }
}

#[test]
fn half_a_check_gives_its_alerts_but_never_an_all_clear() {
    let (some, none) = (
        &Reply::feed(&[tornado_emergency("Cleveland")]),
        &Reply::feed(&[]),
    );
    let outages = [
        Reply::problem(500, "No active alerts"),
        none.clone().delivered(Delivery::Never),
    ];
    std::thread::scope(|scope| {
        for down in &outages {
            for (point, zone, location, expected) in [
                (
                    some,
                    down,
                    "Norman, OK",
                    Some(["Tornado Emergency (here", "county could not be checked"]),
                ),
                (
                    some,
                    some,
                    "35.2,-97.4",
                    Some(["Tornado Emergency (here", "county could not be checked"]),
                ),
                (
                    down,
                    some,
                    "Norman, OK",
                    Some(["possibly here", "exact spot could not be checked"]),
                ),
                (none, down, "Norman, OK", None),
                (down, none, "Norman, OK", None),
                (none, none, "35.2,-97.4", None),
            ] {
                scope.spawn(move || {
                    let mock = nws(point.clone(), zone.clone(), down.clone());
                    let answer =
                        connect_with(&mock, "WEATHER_TIMEOUT_SECS", "5").alerts(at(location));
                    let Some(expected) = expected else {
                        return assert_unknown(answer, &["National Weather Service"]);
                    };
                    let answer = answer.unwrap();
                    assert_has(&answer, &expected);
                    assert_lacks(&answer, &["no active alerts"]);
                });
            }
        }
    });
}

#[test]
fn either_refusal_of_a_point_means_not_covered() {
    let unknown_point =
        Reply::problem(404, "Unable to provide data for requested point 48.85,2.35");
    for point in [
        Reply::problem(400, "Parameter \"point\" is invalid: out of bounds"),
        Reply::feed(&[]),
    ] {
        let mock = nws(point, Reply::feed(&[]), unknown_point.clone());
        assert_unknown(
            connect(&mock).alerts(at("48.85,2.35")),
            &["not covered", "get_weather"],
        );
    }
}

#[test]
fn water_has_no_county() {
    let mut client = connect(&nws(
        Reply::feed(&[]),
        Reply::feed(&[]),
        Reply::json(&json!({"properties": {"type": "marine"}})),
    ));
    assert_has(
        &client.alerts(at("30,-75")).unwrap(),
        &["No active alerts for 30,-75", "land was not checked"],
    );
    assert_unknown(client.alerts(at("06103")), &["no county"]);
}

#[test]
fn a_county_newer_than_the_tables_is_checked_but_a_forecast_zone_is_not() {
    let ask = |code| {
        connect(&nws(Reply::feed(&[]), Reply::feed(&[]), county_reply(code))).alerts(at("06103"))
    };
    assert_has(
        &ask("CTC110").unwrap(),
        &["No active alerts for ZIP 06103, Hartford, CT (CTC110)"],
    );
    assert_unknown(ask("CTZ002"), &["names no county"]);
}
