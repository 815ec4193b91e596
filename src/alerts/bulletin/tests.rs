//! Invented bulletins in the shapes that NWS uses.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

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

fn facts_of(event: &str, raw: &str) -> Vec<String> {
    let alert = Alert::sample(event, "OKC027", raw);
    key_fact(&alert, &Bulletin::read(&alert.prose))
}

fn advice_of(event: &str, raw: &str) -> Vec<String> {
    let alert = Alert::sample(event, "OKC027", raw);
    advice(&alert, &Bulletin::read(&alert.prose))
}

#[test]
fn the_teletype_layout_is_undone() {
    for (raw, expected) in [
        ("Water is\nrising.", "Water is rising."),
        ("DO NOT\n\nuse Highway 71.", "DO NOT use Highway 71."),
        (
            "Ice of\n.25 inches.\n.TODAY...Ice.",
            "Ice of .25 inches.\nTODAY: Ice.",
        ),
        (
            "* WHAT...Floods in low-\nlying land.\n* Where...Here.",
            "WHAT: Floods in low-lying land.\nWHERE: Here.",
        ),
        ("* 20 Foot Winds...West.", "20 FOOT WINDS: West."),
        ("* Locations include...\nAda.", "Locations include... Ada."),
        ("One.\n\n&&\n\nTwo.", "One.\nTwo."),
    ] {
        assert_eq!(into_paragraphs(raw), expected);
    }
}

#[test]
fn each_kind_of_bulletin_has_its_key_fact() {
    const WIND: &str = "WIND: Wind of 111 mph or more. Peak Wind Forecast: 90-110 mph with gusts to 130 mph. Window for Hurricane force winds: tonight until Friday morning.";
    const SURGE: &str = "STORM SURGE: Life-threatening storm surge possible. Peak Storm Surge Inundation: 9-13 feet. Window of concern: through Friday.";
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "Severe Thunderstorm Warning",
            THUNDERSTORM,
            &[
                "HAZARD: 80 mph wind gusts.",
                "At 344 PM CDT, a storm was over Anadarko, moving east at 30 mph.",
            ],
        ),
        (
            "Gale Warning",
            TWO_HAZARDS,
            &[
                "WHAT: For the Gale Warning, gusts to 45 kt. Waves to 9 ft.",
                "WHERE: Sample Bay.",
            ],
        ),
        (
            "Small Craft Advisory",
            TWO_HAZARDS,
            &[
                "WHAT: For the first Small Craft Advisory, winds 10 to 15 kt. For the second Small Craft Advisory, winds 20 kt.",
                "WHERE: Sample Bay.",
            ],
        ),
        (
            "Winter Storm Warning",
            "* WHAT...For the valleys, 4 inches. For the Sample Range, 2 feet.",
            &["WHAT: For the valleys, 4 inches. For the Sample Range, 2 feet."],
        ),
        (
            "Flood Warning",
            RIVER,
            &[
                "WHERE: Washita River at Chickasha.",
                "WHAT: Major flooding is occurring.",
                "- At 3:00 PM CDT Tuesday the stage was 28.1 feet.",
                "- Flood stage is 21.0 feet.",
                "- Forecast...A crest of 29 feet tonight.",
            ],
        ),
        (
            "Flood Warning",
            "- At 3 PM the stage was 22.3 feet.\n\n- Minor Flood Stage is 9.5 feet.",
            &[
                "- At 3 PM the stage was 22.3 feet.",
                "- Minor Flood Stage is 9.5 feet.",
            ],
        ),
        (
            "Flood Advisory",
            "* WHAT...Floods.\n\n* WHERE...A part of Ohio, including the following\ncounty, Aa.",
            &["WHAT: Floods.", "WHERE: A part of Ohio."],
        ),
        ("Hurricane Warning", HURRICANE, &[WIND, SURGE]),
        ("Storm Surge Warning", HURRICANE, &[SURGE, WIND]),
        (
            "Tropical Cyclone Statement",
            STATEMENT,
            &[
                "Wind, as Hurricane Zed passes.",
                "Conditions will worsen on Friday.",
                "About 300 miles south of Sample Island; Storm Intensity 100 mph.",
            ],
        ),
        (
            "Tsunami Warning",
            TSUNAMI,
            &[
                "Estimated tsunami start times for selected sites are; North Port Oregon 940 AM. South Port Oregon 1005 AM.",
            ],
        ),
        (
            "Red Flag Warning",
            "* TIMING...Noon.\n\n* 20 FOOT WINDS...South 30 mph.\n\n* Relative Humidities...8 percent.",
            &[
                "20 FOOT WINDS: South 30 mph.",
                "RELATIVE HUMIDITIES: 8 percent.",
            ],
        ),
        (
            "Gale Warning",
            "Waters Forecast.\n\n.TODAY...N wind 10 kt.\n.TONIGHT...N wind 45 kt.\nSeas 9 ft.",
            &["TONIGHT: N wind 45 kt. Seas 9 ft."],
        ),
        (
            "Heavy Freezing Spray Warning",
            ".TODAY...N wind 40 kt.\n.TONIGHT...N wind 30 kt. Heavy freezing spray.",
            &["TONIGHT: N wind 30 kt. Heavy freezing spray."],
        ),
        (
            "Evacuation Immediate",
            "The following message is transmitted for the county.\n\nA levee broke.\n\nGo north.",
            &["A levee broke. Go north."],
        ),
        (
            "Fire Warning",
            "At 350 PM CDT, a fire crossed the ridge.\n\nLeave by Route 9.",
            &["At 350 PM CDT, a fire crossed the ridge. Leave by Route 9."],
        ),
        (
            "Flash Flood Warning",
            "At 3 PM, the stage was 9 feet.\n\nFlash flooding is ongoing.\n\nHAZARD...Floods.",
            &["HAZARD: Floods.", "At 3 PM, the stage was 9 feet."],
        ),
        (
            "Evacuation Immediate",
            "ORDER IN EFFECT. GO NOW.",
            &["ORDER IN EFFECT. GO NOW."],
        ),
        ("Tornado Watch", WATCH, &[]),
        (
            "Air Quality Alert",
            "AQAOUN\n\n...HEAT TOO...\n\nOzone is high in St. Louis today. Stay in.",
            &["Ozone is high in St. Louis today."],
        ),
        (
            "Air Quality Alert",
            "The agency has issued an advisory.\n\nFine particles will reach Unhealthy levels. Stay in.",
            &["Fine particles will reach Unhealthy levels."],
        ),
        (
            "Air Quality Alert",
            "The agency has issued a Code RED alert for Friday.\n\nSmoke will drift south.",
            &[
                "Issued: a Code RED alert for Friday.",
                "Smoke will drift south.",
            ],
        ),
        (
            "Flash Flood Warning",
            "HAZARD...A dam is failing.\n\n* Ada lies below it. The flood wave will reach Ada in 20 minutes.",
            &[
                "HAZARD: A dam is failing.",
                "The flood wave will reach Ada in 20 minutes.",
            ],
        ),
        (
            "Red Flag Warning",
            "* WINDS...West 30 mph.\n\n* LIGHTNING...",
            &["WINDS: West 30 mph."],
        ),
        ("Air Quality Alert", "", &[]),
    ];
    for (event, raw, expected) in cases {
        assert_eq!(facts_of(event, raw), *expected, "{event}");
    }
}

#[test]
fn without_an_instruction_the_advice_comes_from_the_text() {
    let cases: &[(&str, &str, &[&str])] = &[
        (
            "Hurricane Warning",
            HURRICANE,
            &[
                "Evacuations should be finished.",
                "Shelter now.",
                "Stay off the coast.",
            ],
        ),
        (
            "Tropical Cyclone Statement",
            STATEMENT,
            &["EVACUATIONS: Leave if you are told to."],
        ),
        (
            "Tsunami Warning",
            TSUNAMI,
            &["On the coast, move to high ground."],
        ),
        ("Flood Warning", RIVER, &[]),
    ];
    for (event, raw, expected) in cases {
        assert_eq!(advice_of(event, raw), *expected, "{event}");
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
        assert_eq!(
            river_level(&into_paragraphs(what), "Flood Warning"),
            level,
            "{what}"
        );
    }
}

#[test]
fn a_tropical_alert_peaks_in_its_own_hazard() {
    let text = into_paragraphs(HURRICANE);
    assert_eq!(tropical_peak(&text, "Hurricane Warning"), [111, 130]);
    assert_eq!(tropical_peak(&text, "Storm Surge Warning"), [0, 13]);
}

#[test]
fn a_watch_with_a_calm_forecast_does_not_open_with_the_calm() {
    let sections = "* WIND\n- THREAT TO LIFE: Potential for wind 39 to 57 mph\n\n\
        * STORM SURGE\n- No storm surge inundation forecast\n- THREAT TO LIFE: Little to no surge\n\n\
        * FLOODING RAIN\n- Peak Rainfall Amounts: 9 inches\n- THREAT TO LIFE: Potential for major flooding rain";
    let meaning = "A Storm Surge Watch means life-threatening inundation is possible";
    assert_eq!(
        facts_of("Storm Surge Watch", &format!("{meaning}\n\n{sections}")),
        [
            meaning,
            "WIND: Potential for wind 39 to 57 mph.",
            "FLOODING RAIN: Potential for major flooding rain. Peak Rainfall Amounts: 9 inches.",
            "STORM SURGE: Little to no surge.",
        ]
    );
}

fn unpadded(event: &str, raw: &str) -> Vec<String> {
    let mut alert = Alert::sample(event, "OKC027", raw);
    alert.end = Some(jiff::Timestamp::UNIX_EPOCH);
    without_padding(&Bulletin::read(&alert.prose), &alert)
}

#[test]
fn formalities_and_roll_calls_are_padding() {
    let kept = unpadded("Severe Thunderstorm Warning", THUNDERSTORM);
    let starts: Vec<&str> = kept.iter().map(|paragraph| &paragraph[..6]).collect();
    assert_eq!(starts, ["At 344", "HAZARD", "SOURCE", "Locati"]);
    assert_eq!(
        unpadded("Flood Warning", RIVER)[0],
        "WHAT: Major flooding is occurring."
    );
    assert!(unpadded("Tornado Watch", WATCH).is_empty());
}

#[test]
fn padding_goes_a_sentence_at_a_time() {
    for (raw, expected) in [
        (
            "The next statement will be at 11 AM EDT. Move uphill.",
            "Move uphill.",
        ),
        (
            "Stay in. Please report hail to NWS Norman. Use the hashtag okwx.",
            "Stay in.",
        ),
        (
            "Please report to the shelter on Elm St. now.",
            "Please report to the shelter on Elm St. now.",
        ),
        ("To report flooding, use social media.", ""),
        ("If you observe hail, please report it to NWS Norman.", ""),
        ("* WHEN...Until 6 PM CST.", ""),
        (
            "* WHEN...Until 6 PM CST. Worst at noon.",
            "WHEN: Until 6 PM CST. Worst at noon.",
        ),
        ("* LIGHTNING...", ""),
    ] {
        assert_eq!(unpadded("Wind Advisory", raw).concat(), expected);
    }
}

#[test]
fn a_town_is_listed_only_by_its_whole_name() {
    let text = into_paragraphs(
        "This storm will be near...\nAda and Roff around 535 PM CDT.\nSt. Louis around 540 PM CDT.\n\n\
         * Some locations that will experience flooding include...\nNorthwestern San Antonio, Moore Park and Allen.\n\n\
         The storm was over Norman.",
    );
    for town in ["Ada", "Roff", "Saint Louis", "San Antonio", "Allen"] {
        assert!(lists_town(&text, town), "{town}");
    }
    for town in ["Moore", "Antonio", "Norman"] {
        assert!(!lists_town(&text, town), "{town}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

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
        for text in [bulletin.description, bulletin.instruction] {
            prop_assert_eq!(&text.split_whitespace().collect::<Vec<_>>(), &expected);
        }
    }
}
