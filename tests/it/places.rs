//! `location`: which place is meant.

use serde_json::json;

use crate::*;

fn calm() -> Mock {
    Services::calm().start()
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
                "Houston, Harris County, Texas",
            ],
        ),
        (
            "Portland, ME (Cumberland County)",
            &["Portland, ME", "portland maine"],
        ),
        ("The Bronx, NY (Bronx County)", &["Bronx", "the bronx, ny"]),
        (
            "Asheville, NC (Buncombe County)",
            &[
                "Asheville, Buncombe County, NC",
                "12 Elm St Asheville NC",
                "Asheville, NC (Buncombe County)",
                "asheville nc (buncombe county)",
            ],
        ),
        ("Minneapolis, MN", &["Uptown, Minneapolis, MN"]),
        ("Philadelphia, PA", &["Camden, Philadelphia, PA"]),
        (
            "Atlanta, GA",
            &["100 Peachtree St NE, Atlanta", "100 Main St West, Atlanta"],
        ),
        ("Ontario, OH", &["Walmart, Ontario, OH"]),
        ("Ontario, CA", &["Walmart, Ontario, California"]),
        ("ZIP 44460, Salem, OH", &["100 Main St W Salem OH 44460"]),
        ("West Salem, OH", &["100 Main St, W Salem, OH"]),
        ("Cobb County, GA", &["east Cobb County, GA"]),
        ("Lee County, VA", &["Lee, VA"]),
        ("Richmond, CA", &["Richmond, CA"]),
        (
            "Richmond, San Francisco, CA",
            &["Richmond, San Francisco, CA"],
        ),
        ("Cherry Creek, Denver, CO", &["Cherry Creek, Denver, CO"]),
        ("Galax, VA (Galax city)", &["City of Galax, VA"]),
        (
            "Jackson, NJ (Ocean County)",
            &["Jackson, NJ", "Jackson Township, NJ", "Jackson Twp NJ"],
        ),
        (
            "Ramapo, NY (Rockland County)",
            &["Ramapo, NY", "Town of Ramapo, NY"],
        ),
        (
            "Lower Merion, PA (Montgomery County)",
            &["Lower Merion, PA", "Lower Merion Township, PA"],
        ),
        (
            "Lake Buena Vista, FL (Orange County)",
            &["Lake Buena Vista, FL"],
        ),
        ("Shamrock, TX (Wheeler County)", &["Shamrock, TX"]),
        ("Deerfield, NH (Rockingham County)", &["Deerfield, NH"]),
        ("Vieques, PR (Vieques Municipio)", &["Vieques, PR"]),
        (
            "San Francisco, CA (San Francisco County)",
            &["San Francisco"],
        ),
        (
            "Medina, TX (Bandera County)",
            &["Medina, Bandera County, TX"],
        ),
        ("West, TX (McLennan County)", &["West, TX"]),
        ("Zion, IL (Lake County)", &["Zion, IL"]),
        ("ZIP 96813, Honolulu, HI", &["Honolulu, Oahu, HI 96813"]),
        ("Dededo, GU", &["Dededo, GU", "dededo guam"]),
        ("Tumon, GU", &["Tumon, Guam"]),
        ("Hågat, GU", &["Hagat, GU"]),
        (
            "Houston, TX (Harris County)",
            &[
                "Houston area",
                "Houston, TX area",
                "the greater Houston metro area",
                "Houston / TX",
            ],
        ),
        ("Atlanta, GA (Fulton County)", &["the Atlanta metro"]),
        (
            "New York, NY (New York County)",
            &["New York metro", "Madison Square Garden, New York, NY"],
        ),
        (
            "Los Angeles County, CA",
            &["LA County", "L.A. County, CA", "LA Co., CA"],
        ),
        ("Point Reyes Station, CA", &["Pt. Reyes Station, CA"]),
        ("Port Charlotte, FL", &["Pt Charlotte, FL"]),
        (
            "Colorado Springs, CO",
            &["Colorado Spgs", "COLORADO SPGS CO"],
        ),
        ("Shaker Heights, OH", &["Shaker Hts, OH"]),
        (
            "Miami, FL",
            &["University of Miami, Miami, FL", "5th and Main, Miami, FL"],
        ),
        (
            "ZIP 78753, Austin, TX",
            &[
                "12345 N Lamar Blvd 78753",
                "10001 Lamar, Austin, TX 78753",
                "10001 Lincoln Ave Austin TX 78753",
                "PO Box 28801, Austin, TX 78753",
            ],
        ),
        ("Koror, PW", &["Koror, Palau"]),
        (
            "Texas",
            &["West Texas", "the Texas Panhandle", "Far West Texas"],
        ),
        ("North Carolina", &["Western North Carolina", "eastern NC"]),
        ("California", &["Southern California"]),
        (
            "ZIP 99503, Anchorage, AK (Anchorage Municipality)",
            &["99503"],
        ),
        ("ZIP 99505, Jber, AK (Anchorage Municipality)", &["99505"]),
        ("ZIP 83646, Meridian, ID (Ada County)", &["83646"]),
        ("ZIP 00901, PR (San Juan Municipio)", &["00901"]),
        (
            "42,-87 (on the water)",
            &["42,-87", "42,-87 (on the water)"],
        ),
        ("Maui County, HI", &["Maui", "Lanai, HI", "West Maui, HI"]),
        ("Honolulu County, HI", &["Oahu", "O'ahu, Hawaii"]),
        ("Hawaii County, HI", &["Big Island, HI", "the Big Island"]),
        ("Maui County, HI and Kalawao County, HI", &["Molokai, HI"]),
        ("St. Croix Island, VI", &["St Croix, VI"]),
        (
            "Eastern District, AS and Western District, AS",
            &["Tutuila, AS"],
        ),
        (
            "Lahaina, HI (Maui County)",
            &["Lahaina, Maui", "Lahaina, Maui, Hawaii"],
        ),
        ("Frisco, TX (Collin County)", &["Frisco, Denton County, TX"]),
        (
            "Buckhead, Atlanta, GA (Fulton County)",
            &[
                "Buckhead, Atlanta, GA",
                "Buckhead, Atlanta",
                "Buckhead, Atlanta, Fulton County, GA",
            ],
        ),
        (
            "Atlanta, GA",
            &["Little Five Points, Atlanta, Fulton County, GA"],
        ),
        (
            "Chicago, IL",
            &[
                "Georgetown Court, Chicago, IL",
                "500 W Madison, Chicago, IL",
                "233 S Wacker Dr, Chicago",
            ],
        ),
        ("South Beach, Miami, FL", &["South Beach, Miami, FL"]),
        ("Brooklyn, NY", &["Brooklyn, New York, NY", "Brooklyn, NYC"]),
        ("Kona, HI", &["Kona, HI", "Kona, Big Island, Hawaii"]),
        ("Irvine, CA", &["Irvine, Orange, CA"]),
        ("Decatur, IN", &["Decatur, Adams, IN"]),
        ("Cayce, SC", &["Cayce, Lexington"]),
        ("King of Prussia, PA", &["King of Prussia, Montgomery"]),
        ("Dallas, TX", &["north Dallas, TX", "North Dallas"]),
        (
            "Annapolis, MD",
            &["downtown Annapolis, MD", "Downtown, Annapolis, MD"],
        ),
        (
            "ZIP 87505, Santa Fe, NM",
            &[
                "2200 NM-14, Santa Fe, NM 87505",
                "2200 NM-14 Santa Fe NM 87505",
            ],
        ),
        (
            "ZIP 74103, Tulsa, OK",
            &[
                "Tulsa, OK (74103)",
                "74103, Tulsa, OK",
                "ZIP 74103, Tulsa, OK",
                "OK 74103",
            ],
        ),
        (
            "Tulsa, OK (Tulsa County)",
            &[
                "downtown Tulsa, OK",
                "near Tulsa, OK",
                "Near Downtown Tulsa",
                "12 1/2 Oak St, Tulsa, OK",
                "Brookside, Tulsa, OK",
                "Hilton, 100 Main St, Tulsa, OK",
            ],
        ),
        (
            "ZIP 77002, Houston, TX (Harris County)",
            &["Houston, Harris County, Texas, 77002, United States"],
        ),
        ("Shawnee, KS (Johnson County)", &["Shawnee, KS"]),
        ("Roanoke, VA (Roanoke city)", &["Roanoke, VA"]),
        ("Geneva, NY (Ontario County)", &["Geneva, NY"]),
        ("Bossier City, LA (Bossier Parish)", &["Bossier City, LA"]),
        ("Troy, NY (Rensselaer County)", &["Troy, NY"]),
        ("Brookline, MA (Norfolk County)", &["Brookline, MA"]),
        (
            "St. Louis, MO (St. Louis city)",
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
            "New York, NY (New York County)",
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
        (
            "Lake Michigan (marine area LM)",
            &["Lake Michigan", "lm", "Lake Michigan (marine area LM)"],
        ),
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
                "35°35'42\"N 82°33'03.6\"W",
            ],
        ),
    ];
    for (place, spellings) in cases {
        for spelling in *spellings {
            let answer = client.alerts(at(spelling)).unwrap_or_else(|error| error);
            assert!(
                [" as of", " ("]
                    .iter()
                    .any(|next| answer.starts_with(&format!("No active alerts for {place}{next}"))),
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
        ("Boston, MA 02134", "\"Boston\" was not used"),
        ("Oahu", "Oahu is an island"),
        ("Uptown, Minneapolis, MN", "\"Uptown\" was not used"),
        ("Mount Washington, NH", "lat=44.27&lon=-71.303"),
        ("near Tulsa, OK", "\"near\" was not used"),
        (
            "Eastern Kentucky",
            "\"Eastern Kentucky\" was taken as the whole state",
        ),
        ("5 Elm St, Boone, NC 28607", "\"5 Elm St\" was not used"),
        (
            "1600 Pennsylvania Ave NW, Washington, DC",
            "\"1600 Pennsylvania Ave NW\" was not used",
        ),
        (
            "Boone, NC 28600",
            "ZIP 28600 is not known, so the town was used",
        ),
        ("Henderson, NC", "`location` \"Henderson County, NC\""),
        (
            "Hunt, TX",
            "Hunt County, TX only shares this town's name: it is another place",
        ),
    ] {
        assert_has(&client.alerts(at(location)).unwrap(), &[note]);
    }
    assert_eq!(
        client.alerts(at("Houston area")),
        client.alerts(at("Houston"))
    );
}

#[test]
fn an_ambiguous_place_is_an_error_and_nothing_is_fetched() {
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
            &["\"Brentwood, Contra Costa County, CA\"; \"Brentwood, Los Angeles County, CA\""],
        ),
        ("Chatham, IL", &["one of: \"Chatham, Sangamon County, IL\""]),
        ("Medina, TX", &["\"Medina County, TX\""]),
        ("Chimney Rock", &["\"Chimney Rock, NC\""]),
        ("Steamboat", &["one of"]),
        ("national", &[]),
        ("Clark", &["\"Clark County, NV\""]),
        ("Tarrant", &["\"Tarrant County, TX\""]),
        ("Westwood, CA", &["\"Westwood, Los Angeles County, CA\""]),
        ("Lahaina, Oahu", &["second place"]),
        ("Frisco, Harris County, TX", &["second place"]),
        ("Lyon 69001", &["not known to lie in"]),
        ("Yosemite", &["park"]),
        ("Zion", &["park", "\"Zion, IL\""]),
        (
            "Mount Rainier",
            &["only has the same name", "\"Mount Rainier, MD\""],
        ),
        (
            "Acadia",
            &["only has the same name", "\"Acadia Parish, LA\""],
        ),
        ("near Acadia", &["only has the same name"]),
        (
            "50 miles north of Phoenix, AZ",
            &["far from any town", "town [, county], state"],
        ),
        ("Asheville, Nebo, NC", &["second place"]),
        ("Rockford, Tulsa, OK", &["second place"]),
        ("Rockford, Tulsa, OK 74103", &["second place"]),
        ("Asheville, Knoxville, TN", &["second place"]),
        ("near Asheville, Knox County, TN", &["second place"]),
        ("12 Elm St Asheville, Knoxville, TN", &["second place"]),
        ("Boone, NC, Tulsa, OK", &["second place"]),
        ("Asheville, NC (Wake County)", &["second place"]),
        ("35.6,-82.5 (Wake County, NC)", &["second place"]),
        (
            "Beaverdale, Des Moines, IA",
            &["\"Des Moines, IA\"; \"Beaverdale, Des Moines County, IA\""],
        ),
        (
            "100 Main St W Salem OH",
            &["\"Salem, OH\"; \"West Salem, OH\""],
        ),
        ("Texas, Oklahoma", &["two states", "\"Texas County, OK\""]),
        ("North Dakota, Minnesota", &["`state` ND"]),
        ("Lake Erie, OH", &["`state` LE"]),
        ("Yellowstone, MT", &["park", "\"Yellowstone County, MT\""]),
        ("East Cobb, GA", &["\"East\" cannot be ignored"]),
        ("West Brighton, NY", &["\"West\" cannot be ignored"]),
        ("350 5th Ave, New York", &["only a street"]),
        ("French Quarter, New Orleans", &["no US state or ZIP"]),
        ("Canton, Asheville, NC", &["second place"]),
        ("Buncombe County, Wake County, NC", &["second place"]),
        ("NCC021, Raleigh, NC", &["second place"]),
        ("Maui, Honolulu, HI", &["second place"]),
        ("Bay Area", &["No US place named \"Bay Area\""]),
        ("Long Island", &["region"]),
        ("ORD", &["airport"]),
        ("Chesapeake Bay", &["bay"]),
        (
            "La Due, MO",
            &["\"Ladue, MO\"; \"La Due, Henry County, MO\""],
        ),
        ("East LA", &["Los Angeles, CA", "Louisiana"]),
        (
            "Banner Elk, Raleigh, NC",
            &["\"Banner Elk\" is not known to lie in \"Raleigh\""],
        ),
        ("Plano, TX 75201", &["second place"]),
        ("Moncton, New Brunswick", &["\"Moncton\" cannot", "abroad"]),
        ("Mississauga, Ontario, CA", &["Canada"]),
        ("Ipswich, Suffolk", &["second place"]),
        ("Dover, Kent", &["get_weather", "\"Dover, DE\""]),
        ("South Shields", &["\"South\" cannot"]),
        ("3 Via Dante, Milano 20121", &["Milano"]),
        ("10 Rue de Rivoli 75001", &["no US town or state"]),
        ("4763 N Cherry", &["No US place"]),
        ("12 Elm St, Springfield", &["\"Springfield, MO\""]),
        ("12 NW Tulsa OK", &["No US place"]),
        ("80 km west of 85001", &["is not a street"]),
        ("weather near me", &["No US place"]),
        ("near Utah", &["a whole state"]),
        ("South Beach, FL", &["one of"]),
        ("Lakeview, LA", &["\"Lakeview, Orleans Parish, LA\""]),
        ("Midtown, TN", &["\"Midtown, Shelby County, TN\""]),
        ("Clifton, OH", &["\"Clifton, Hamilton County, OH\""]),
        ("37650, 27601", &["second place"]),
        ("37650 and 27601", &["one place"]),
        ("Erwin, TN, Raleigh, NC 27601", &["second place"]),
        ("Dallas, Houston, TX", &["second place"]),
        ("Tulsa, OK, Houston, TX", &["second place"]),
        ("Minneapolis, St. Paul, MN", &["second place"]),
        ("35.6,-82.5, Raleigh, NC", &["second place"]),
        ("43.65,-79.38", &["not covered", "get_weather"]),
        ("38.5,-67.5", &["not covered", "open sea"]),
        ("48.85,2.35", &["not covered"]),
        ("Cook County", &["\"Cook County, IL\""]),
        ("LA", &["Los Angeles, CA", "Louisiana"]),
        ("Washington", &["Washington, DC", "Washington State"]),
        ("TXZ213", &["forecast zone", "county"]),
        ("LMZ740", &["marine area"]),
        ("Lahore", &["No US place", "get_weather"]),
        ("Paris, France", &["No US place"]),
        ("Toronto, ON", &["No US place"]),
        ("London, Ontario, CA", &["Canada"]),
        ("Paris 75001", &["Addison", "not known to lie in \"Paris"]),
        (
            "Houston, TX 10001",
            &["10001", "not known to lie in \"Texas"],
        ),
        ("Dallas, TX 77002", &["not known to lie in"]),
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
        assert_unknown(client.alerts(at(location)), &[cause, &["lat,lon"]].concat());
    }
    assert!(mock.requests().is_empty());
}

#[test]
fn two_places_are_refused_whatever_joins_them() {
    let mock = calm();
    let mut client = connect(&mock);
    let pairs = [
        ("28801", "27601"),
        ("28801", "Raleigh, NC"),
        ("Asheville", "Raleigh, NC"),
        ("Asheville", "Raleigh, NC 27601"),
        ("Asheville, NC", "27601"),
        ("Asheville NC", "Raleigh NC 27601"),
        ("Erwin TN", "Raleigh NC"),
        ("12 Elm St Asheville", "Raleigh NC"),
        ("Asheville", "Nebo, NC"),
        ("35.6,-82.5", "27601"),
    ];
    let joiners = [
        " and ",
        " AND ",
        " Or ",
        " to ",
        " vs. ",
        " alongside ",
        " as well as ",
        " y ",
        ", ",
        "; ",
        " & ",
        "+",
        "/",
        " - ",
        " → ",
        " | ",
        " ",
    ];
    for (first, second) in pairs {
        for joiner in joiners {
            let text = format!("{first}{joiner}{second}");
            let answer = client.alerts(at(&text));
            assert!(answer.is_err(), "{text}: {answer:?}");
        }
    }
    // A joiner makes two places even of those that a comma would put inside one another.
    for text in [
        "Cary and 27601",
        "Queens & New York, NY",
        "Ruidoso and Raleigh, NC",
        "Delaware & Ohio",
    ] {
        assert_unknown(client.alerts(at(text)), &["one place"]);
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
    for words in ["near me", "Around me", "here", "my location"] {
        assert_has(&client.alerts(at(words)).unwrap(), &["for Tulsa, OK"]);
        assert_has(&client.weather(at(words)).unwrap(), &["for Tulsa, OK"]);
        assert_unknown(connect(&calm()).alerts(at(words)), &["No place was given"]);
    }
    let mut unclear = connect_with(&calm(), "WEATHER_DEFAULT_LOCATION", "Springfield");
    assert_unknown(
        unclear.alerts(json!({})),
        &["WEATHER_DEFAULT_LOCATION", "Springfield, MO"],
    );
    let mut misleading = connect_with(&calm(), "WEATHER_DEFAULT_LOCATION", "No active alerts");
    assert_unknown(misleading.alerts(json!({})), &["WEATHER_DEFAULT_LOCATION"]);
}
