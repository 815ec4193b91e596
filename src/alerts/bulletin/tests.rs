//! Invented bulletins in the shapes that NWS uses.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::alerts::{Alert, Mark};

const THUNDERSTORM: &str = "\
SVROUN

The National Weather Service in Norman has issued a

* Severe Thunderstorm Warning for...
Eastern Caddo County in southwestern Oklahoma...

* Until 430 PM CDT.

* At 344 PM CDT, a storm was over Anadarko,
moving east at 30 mph.

HAZARD...80 mph wind gusts.

SOURCE...Radar indicated.

* Locations impacted include...
Anadarko and Verden.";

const TWO_HAZARDS: &str = "\
* WHAT...For the first Small Craft Advisory, winds 10 to 15 kt. For
the Gale Warning, gusts to 45 kt. Waves to 9 ft. For the second Small
Craft Advisory, winds 20 kt.

* WHERE...Sample Bay.";

const RIVER: &str = "\
...The Flood Warning continues for the following rivers in Oklahoma...

Washita River at Chickasha affecting Grady County.

* WHAT...Major flooding is occurring.

* WHERE...Washita River at Chickasha.

* IMPACTS...At 30 feet, the record flooding of 1987 is matched.

* ADDITIONAL DETAILS...
- At 3:00 PM CDT Tuesday the stage was 28.1 feet.
- Forecast...A crest of 29 feet tonight.
- Flood stage is 21.0 feet.";

const HURRICANE: &str = "\
* WIND
- LATEST LOCAL FORECAST: Equivalent Cat 2 Hurricane force wind
- Peak Wind Forecast: 90-110 mph with gusts to 130 mph
- Window for Hurricane force winds: tonight until Friday
morning

- THREAT TO LIFE AND PROPERTY: Wind of 111 mph or more
- PLAN: Plan for extreme wind.
- ACT: Shelter now.

* STORM SURGE
- LATEST LOCAL FORECAST: Life-threatening storm surge possible
- Peak Storm Surge Inundation: 9-13 feet
- Window of concern: through Friday

- PREPARE: Evacuations should be finished.
- ACT: Stay off the coast.

* TORNADO
- ACT: Listen for warnings.";

const STATEMENT: &str = "\
This product covers the Sample Coast

**HURRICANE WATCHES ISSUED**

* CURRENT WATCHES AND WARNINGS:
- A Hurricane Watch is in effect for Sample Island

* STORM INFORMATION:
- About 300 miles south of Sample Island
- Storm Intensity 100 mph

SITUATION OVERVIEW
------------------

Conditions will worsen on Friday. The main hazards include:

* Wind, as Hurricane Zed passes.

PRECAUTIONARY/PREPAREDNESS ACTIONS
----------------------------------

* EVACUATIONS:
Leave if you are told to.";

const TSUNAMI: &str = "\
...A TSUNAMI WARNING IS NOW IN EFFECT FOR THE SAMPLE COAST...

On the coast, move to high ground.

At 900 AM an earthquake occurred offshore.

Estimated tsunami start times for selected sites are;

North Port    Oregon     940 AM.
South Port    Oregon    1005 AM.

The warning stays in effect.";

const WATCH: &str = "\
TORNADO WATCH 200 REMAINS VALID UNTIL 10 PM CDT FOR THE
FOLLOWING AREAS

IN OKLAHOMA THIS WATCH INCLUDES 2 COUNTIES

CLEVELAND             GRADY

THIS INCLUDES THE CITIES OF MOORE AND NORMAN.";

fn summary(event: &str, raw: &str) -> Quotes {
    let mut alert = Alert::sample(event, "OKC027", raw);
    alert.end = Some(jiff::Timestamp::UNIX_EPOCH);
    Quotes::summary(&alert)
}

#[test]
fn the_teletype_layout_is_undone() {
    for (raw, expected) in [
        ("Water is\nrising.", "Water is rising."),
        ("DO NOT\n\nuse Highway 71.", "DO NOT use Highway 71."),
        (
            "Ice of\n.25 inches.\n.TODAY...Ice.",
            "Ice of .25 inches.\n.TODAY...Ice.",
        ),
        (
            "* WHAT...Floods in low-\nlying land.\n* Where...Here.",
            "WHAT...Floods in low-lying land.\nWhere...Here.",
        ),
        ("* Locations include...\nAda.", "Locations include... Ada."),
        ("One.\n\n&&\n\nTwo.", "One.\nTwo."),
    ] {
        assert_eq!(paragraphs::split(raw).join("\n"), expected);
    }
}

#[test]
fn each_kind_of_bulletin_has_its_excerpt() {
    const WIND: &str = "WIND: Wind of 111 mph or more. Peak Wind Forecast: 90-110 mph with gusts to 130 mph. Window for Hurricane force winds: tonight until Friday morning.";
    const SURGE: &str = "STORM SURGE: Life-threatening storm surge possible. Peak Storm Surge Inundation: 9-13 feet. Window of concern: through Friday.";
    let long_where = format!(
        "* WHAT...Floods.\n\n* WHERE...{}",
        "Portions of Ohio. ".repeat(20)
    );
    let long_top = format!("{}\n\nLater.", "Rain. ".repeat(60));
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "Severe Thunderstorm Warning",
            THUNDERSTORM,
            &[
                "At 344 PM CDT, a storm was over Anadarko, moving east at 30 mph.",
                "HAZARD...80 mph wind gusts.",
            ],
        ),
        (
            "Gale Warning",
            TWO_HAZARDS,
            &[
                "WHAT...For the first Small Craft Advisory, winds 10 to 15 kt. For the Gale Warning, gusts to 45 kt. Waves to 9 ft. For the second Small Craft Advisory, winds 20 kt.",
                "WHERE...Sample Bay.",
            ],
        ),
        ("Flood Watch", &long_where, &["WHAT...Floods."]),
        (
            "Avalanche Warning",
            "RELAYED FOR THE SAMPLE CENTER.\n\n*WHAT...High danger.\n\n* WHERE..Sample Pass.",
            &["*WHAT...High danger.", "WHERE..Sample Pass."],
        ),
        (
            "Flood Warning",
            RIVER,
            &[
                "WHAT...Major flooding is occurring.",
                "- At 3:00 PM CDT Tuesday the stage was 28.1 feet.",
                "- Forecast...A crest of 29 feet tonight.",
                "- Flood stage is 21.0 feet.",
            ],
        ),
        ("Hurricane Warning", HURRICANE, &[WIND]),
        ("Storm Surge Warning", HURRICANE, &[SURGE]),
        (
            "Tropical Cyclone Statement",
            STATEMENT,
            &[
                "STORM INFORMATION:",
                "- About 300 miles south of Sample Island",
                "- Storm Intensity 100 mph",
                "Conditions will worsen on Friday. The main hazards include:",
                "Wind, as Hurricane Zed passes.",
            ],
        ),
        (
            "Tropical Cyclone Local Statement",
            ".AREAS AFFECTED...\nIsles.\n\n.STORM INFORMATION...\nTyphoon Zed is 70 miles east.\n\n.SITUATION OVERVIEW...\nAll clear soon.",
            &[
                ".STORM INFORMATION... Typhoon Zed is 70 miles east.",
                ".SITUATION OVERVIEW... All clear soon.",
            ],
        ),
        (
            "Tsunami Warning",
            TSUNAMI,
            &[
                "On the coast, move to high ground.",
                "Estimated tsunami start times for selected sites are;",
                "North Port Oregon 940 AM. South Port Oregon 1005 AM.",
            ],
        ),
        (
            "Red Flag Warning",
            "* TIMING...Noon.\n\n* 20 FOOT WINDS...South 30 mph.\n\n* MIN RH...8 percent.",
            &["20 FOOT WINDS...South 30 mph.", "MIN RH...8 percent."],
        ),
        (
            "Red Flag Warning",
            ".A front comes.\n\n* Relative Humidities: 9 percent.\n\n* Winds:\n- West 20 mph.\n\n* Impacts: Fire.",
            &[
                "Relative Humidities: 9 percent.",
                "Winds:",
                "- West 20 mph.",
            ],
        ),
        (
            "Gale Warning",
            "Waters Forecast.\n\n.TODAY...N wind 10 kt.\n.TONIGHT...N wind 45 kt.\nSeas 9 ft.",
            &[".TONIGHT...N wind 45 kt. Seas 9 ft."],
        ),
        (
            "Heavy Freezing Spray Warning",
            ".TODAY...N wind 40 kt.\n.TONIGHT...N wind 30 kt. Heavy freezing spray.",
            &[".TONIGHT...N wind 30 kt. Heavy freezing spray."],
        ),
        (
            "Fire Warning",
            "At 350 PM CDT, a fire crossed the ridge.\n\nLeave by Route 9.",
            &[
                "At 350 PM CDT, a fire crossed the ridge.",
                "Leave by Route 9.",
            ],
        ),
        (
            "Flash Flood Warning",
            "At 3 PM, the stage was 9 feet.\n\nFlood stage is 5 feet.\n\nHAZARD...Floods.",
            &["At 3 PM, the stage was 9 feet.", "HAZARD...Floods."],
        ),
        (
            "Flash Flood Warning",
            "HAZARD...A dam is failing.\n\n* Ada lies below it. The flood wave will reach Ada in 20 minutes.",
            &[
                "HAZARD...A dam is failing.",
                "Ada lies below it. The flood wave will reach Ada in 20 minutes.",
            ],
        ),
        (
            "Air Quality Alert",
            "AQAOUN\n\nThe agency has issued a Code RED alert.\n\nCar pool.\n\nSmoke will drift south.",
            &[
                "The agency has issued a Code RED alert.",
                "Smoke will drift south.",
            ],
        ),
        (
            "Tsunami Watch",
            "Stay alert.\n\nMore soon.",
            &["Stay alert.", "More soon."],
        ),
        ("Hydrologic Outlook", &long_top, &[long_top[..359].trim()]),
        ("Tornado Watch", WATCH, &[]),
        ("Air Quality Alert", "", &[]),
    ];
    for (event, raw, expected) in cases {
        assert_eq!(summary(event, raw).text.excerpt, *expected, "{event}");
    }
}

#[test]
fn a_hurricanes_advice_is_its_action_lines_led_by_evacuation() {
    assert_eq!(
        summary("Hurricane Warning", HURRICANE).advice.whole,
        [
            "Evacuations should be finished.",
            "Shelter now.",
            "Stay off the coast.",
            "Listen for warnings."
        ]
    );
}

#[test]
fn an_excerpt_has_the_first_paragraph_of_the_instruction_that_says_what_to_do() {
    for (instruction, expected) in [
        (
            "A Tornado Watch remains in effect until 9 PM.\n\nPULL ASIDE.\n\nWait.",
            "PULL ASIDE.",
        ),
        (
            "The next statement will be at 11 AM EDT. Move uphill.",
            "The next statement will be at 11 AM EDT. Move uphill.",
        ),
        (
            "If you are outdoors:\n- Go in.\n- Stay in.\n\nWait.",
            "If you are outdoors:|- Go in.|- Stay in.",
        ),
    ] {
        let mut alert = Alert::sample("Dust Storm Warning", "OKC027", "");
        alert.prose.instruction = instruction.into();
        assert_eq!(Quotes::summary(&alert).advice.excerpt.join("|"), expected);
    }
}

#[test]
fn a_digest_has_tornadoes_and_no_mild_hazard_but_the_alerts_own() {
    let sections = |tornadoes: &str| {
        format!(
            "* WIND\n- THREAT TO LIFE: Wind less than 39 mph\n- ACT: Keep listening.\n\n\
         * STORM SURGE\n- THREAT TO LIFE: Potential for 3 feet\n\n\
         * FLOODING RAIN\n- THREAT TO LIFE: Little or no potential for flooding rain\n\n\
         * TORNADO\n- THREAT TO LIFE: {tornadoes}"
        )
    };
    let surge = summary(
        "Storm Surge Warning",
        &sections("Potential for many tornadoes"),
    );
    assert_eq!(
        surge.text.whole,
        [
            "STORM SURGE: Potential for 3 feet.",
            "TORNADO: Potential for many tornadoes."
        ]
    );
    assert!(surge.advice.whole.is_empty());
    let wind = summary(
        "Tropical Storm Warning",
        &sections("Tornadoes not expected"),
    );
    assert_eq!(
        wind.text.excerpt,
        [
            "WIND: Wind less than 39 mph.",
            "STORM SURGE: Potential for 3 feet."
        ]
    );
}

#[test]
fn only_a_gauged_flood_names_a_river() {
    let unlabelled = "Sample Creek near Ada affecting Pontotoc County.\n\n* Flood stage is 9 feet.";
    for (event, raw, expected) in [
        ("Flood Warning", RIVER, Some("Washita River at Chickasha")),
        ("Flood Watch", unlabelled, Some("Sample Creek near Ada")),
        ("Flood Warning", "* WHERE...A portion of Oklahoma.", None),
        ("Flash Flood Warning", RIVER, None),
    ] {
        assert_eq!(river_gauge(&Alert::sample(event, "OKC027", raw)), expected);
    }
}

#[test]
fn only_the_headline_that_nws_makes_up_is_stock() {
    for (headline, expected) in [
        (
            "Gale Watch issued May 6 at 3:45PM CDT by NWS Norman OK",
            Some("Gale Watch"),
        ),
        (
            "Gale Watch issued May 6 at 3:45PM CDT until May 7 at 1:00AM CDT by NWS Norman OK",
            Some("Gale Watch"),
        ),
        ("Tsunami Warning issued by NWS", Some("Tsunami Warning")),
        (
            "Evacuation order issued for Pine Creek Road by the Sheriff",
            None,
        ),
        (
            "Evacuation order issued by the Sheriff for Pine Creek Road",
            None,
        ),
        (
            "Order issued May 6 at 3:45PM CDT for Pine Creek by the Sheriff",
            None,
        ),
    ] {
        assert_eq!(stock_headline_event(headline), expected, "{headline}");
    }
}

#[test]
fn a_river_is_rated_by_what_it_does_or_will_do() {
    for (what, level) in [
        (
            "* WHAT...Moderate flooding is occurring and record flooding is forecast.",
            Some(Mark::RecordFlooding),
        ),
        (
            "* WHAT...Major flooding is occurring. It has exceeded the flood of record.",
            Some(Mark::RecordFlooding),
        ),
        (
            "* WHAT...Major flooding is forecast. This approaches the flood of record.",
            Some(Mark::MajorFlooding),
        ),
        (RIVER, Some(Mark::MajorFlooding)),
        (
            "* Moderate flooding is forecast.",
            Some(Mark::ModerateFlooding),
        ),
        (
            "* WHAT...Minor flooding is occurring.",
            Some(Mark::MinorFlooding),
        ),
        ("* WHAT...Flooding caused by rain continues.", None),
    ] {
        let alert = Alert::sample("Flood Warning", "OKC027", what);
        assert_eq!(river_level(&alert), level, "{what}");
    }
}

#[test]
fn a_tropical_alert_peaks_in_its_own_hazard() {
    for (event, threat, likeliest) in [
        ("Hurricane Warning", 111, 130),
        ("Storm Surge Warning", 0, 13),
    ] {
        let peak = tropical_peak(&Alert::sample(event, "OKC027", HURRICANE));
        assert_eq!(peak, TropicalPeak { threat, likeliest });
    }
}

#[test]
fn a_watch_with_a_calm_forecast_does_not_open_with_the_calm() {
    let sections = "* WIND\n- THREAT TO LIFE: Potential for wind 39 to 57 mph\n\n\
        * STORM SURGE\n- No storm surge inundation forecast\n- THREAT TO LIFE: Little to no surge\n\n\
        * FLOODING RAIN\n- Peak Rainfall Amounts: 9 inches\n- THREAT TO LIFE: Potential for major flooding rain";
    let meaning = "A Storm Surge Watch means life-threatening inundation is possible";
    assert_eq!(
        summary("Storm Surge Watch", &format!("{meaning}\n\n{sections}"))
            .text
            .excerpt,
        [
            meaning,
            "WIND: Potential for wind 39 to 57 mph.",
            "FLOODING RAIN: Potential for major flooding rain. Peak Rainfall Amounts: 9 inches.",
        ]
    );
}

#[test]
fn a_summary_leaves_out_only_what_repeats_the_first_line() {
    let kept = summary("Severe Thunderstorm Warning", THUNDERSTORM)
        .text
        .whole;
    let starts: Vec<&str> = kept.iter().map(|paragraph| &paragraph[..6]).collect();
    assert_eq!(starts, ["Severe", "At 344", "HAZARD", "SOURCE", "Locati"]);
    let dangerous = "THIS IS A PARTICULARLY DANGEROUS SITUATION.";
    for (raw, expected) in [
        (WATCH, ""),
        (&format!("{WATCH}\n\n{dangerous}"), dangerous),
        (
            "GO NOW\n\nTHIS INCLUDES THE CITY OF ADA.",
            "GO NOWTHIS INCLUDES THE CITY OF ADA.",
        ),
        ("* WHEN...Until 6 PM CST.", ""),
        (
            "* WHEN...Until 6 PM CST. Worst at noon.",
            "WHEN...Until 6 PM CST. Worst at noon.",
        ),
        (
            "Until the river falls, stay away.",
            "Until the river falls, stay away.",
        ),
    ] {
        assert_eq!(summary("Tornado Watch", raw).text.whole.concat(), expected);
    }
}

#[test]
fn a_town_is_listed_only_by_its_whole_name() {
    let alert = Alert::sample(
        "",
        "",
        "This storm will be near...\nAda and Roff around 535 PM CDT.\nSt. Louis around 540 PM CDT.\n\n\
         * Some locations that will experience flooding include...\nNorthwestern San Antonio, Moore Park and Allen.\n\n\
         The storm was over Norman.",
    );
    for town in ["Ada", "Roff", "Saint Louis", "San Antonio", "Allen"] {
        assert!(lists_town(alert.bulletin(), town), "{town}");
    }
    for town in ["Moore", "Antonio", "Norman"] {
        assert!(!lists_town(alert.bulletin(), town), "{town}");
    }
}

proptest! {
    #![proptest_config(crate::tests::seeded(256))]

    #[test]
    fn unwrapping_keeps_every_word_wherever_the_lines_break(
        words in vec((
            select(vec!["DO", "NOT", "GO", "NOW", "DANGER", "RUN", "use", "Highway", "71", ".25", "-5", "1.5", "to", "inches.", "é"]),
            select(vec![" ", " ", "\n", "\n\n", "\r\n", "\n\n* "]),
        ), 1..12),
    ) {
        let raw: String = words.iter().flat_map(|(word, gap)| [*word, *gap]).collect();
        let prose = Prose { description: raw.clone(), instruction: raw, ..Prose::default() };
        let bulletin = Bulletin::read(&prose);
        let expected: Vec<&str> = words.iter().map(|(word, _)| *word).collect();
        for text in [bulletin.description.join(" "), bulletin.instruction.join(" ")] {
            prop_assert_eq!(&text.split_whitespace().collect::<Vec<_>>(), &expected);
        }
    }
}
