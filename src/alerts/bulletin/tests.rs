//! Invented bulletins in the shapes that NWS uses.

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
- Forecast...A crest of 29 feet tonight.";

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
    advice(
        event,
        &Bulletin::read(&Alert::sample(event, "OKC027", raw).prose),
    )
}

#[test]
fn the_teletype_layout_is_undone() {
    for (raw, expected) in [
        ("FFWOUN\n\nWater is\nrising.", "Water is rising."),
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
    const WIND: &str = "Peak Wind Forecast: 90-110 mph with gusts to 130 mph. Window for Hurricane force winds: tonight until Friday morning.";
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
                "- Forecast...A crest of 29 feet tonight.",
            ],
        ),
        (
            "Flood Advisory",
            "* WHAT...Floods.\n\n* WHERE...A part of Ohio, including the following\ncounty, Aa.",
            &["WHAT: Floods.", "WHERE: A part of Ohio […]"],
        ),
        ("Hurricane Warning", HURRICANE, &[WIND, SURGE]),
        ("Storm Surge Warning", HURRICANE, &[SURGE, WIND]),
        (
            "Tropical Cyclone Statement",
            STATEMENT,
            &[
                "Wind, as Hurricane Zed passes.",
                "Conditions will worsen on Friday. The main hazards include: […]",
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
        (
            "Tornado Watch",
            WATCH,
            &["TORNADO WATCH 200 REMAINS VALID UNTIL 10 PM CDT […]"],
        ),
        (
            "Air Quality Alert",
            "AQAOUN\n\n...HEAT TOO...\n\nOzone is high in St. Louis today. Stay in.",
            &["Ozone is high in St. Louis today."],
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
    assert_eq!(
        tropical_peak(&into_paragraphs(HURRICANE), "Hurricane Warning"),
        130
    );
    assert_eq!(
        tropical_peak(&into_paragraphs(HURRICANE), "Storm Surge Warning"),
        13
    );
}

#[test]
fn formalities_and_roll_calls_are_padding() {
    let kept = without_padding(
        &into_paragraphs(THUNDERSTORM),
        "Severe Thunderstorm Warning",
    );
    let starts: Vec<&str> = kept.iter().map(|paragraph| &paragraph[..6]).collect();
    assert_eq!(starts, ["At 344", "HAZARD", "SOURCE", "Locati"]);
    assert!(is_list_of_towns(&kept[3]) && !is_list_of_towns(&kept[0]));
    let kept = without_padding(&into_paragraphs(RIVER), "Flood Warning");
    assert_eq!(
        (kept.len(), kept[0].as_str()),
        (5, "WHAT: Major flooding is occurring.")
    );
}
