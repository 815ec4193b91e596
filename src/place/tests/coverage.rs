//! The circles against where the Census says that people live.

use std::{collections::HashMap, fs::File, io::read_to_string, path::Path};

use flate2::read::GzDecoder;

use super::*;

/// One of the files in the folder that `GEOGRAPHY` names.
pub fn geography(name: &str) -> String {
    let folder = std::env::var("GEOGRAPHY").expect("GEOGRAPHY is not set");
    let file = File::open(Path::new(&folder).join(name)).unwrap();
    read_to_string(GzDecoder::new(file)).unwrap()
}

/// How well the circles cover where people really live.
#[derive(Debug, Default)]
struct Coverage {
    asked: usize,
    resolved: usize,
    counties: usize,
    people_missed: f64,
}

impl Coverage {
    /// `homes` is `TXC201:1500 TXC157:20`, each figure times `scale` being people.
    fn add(&mut self, text: &str, homes: &str, scale: f64) {
        self.asked += 1;
        let checked: Vec<Code> = match read_location(text, None).map(|location| location.place) {
            Ok(Place::Circle(circle)) => match Surroundings::of(&circle) {
                Some(surroundings) => surroundings
                    .touched()
                    .chain(surroundings.county.map(|county| county.code))
                    .collect(),
                None => return,
            },
            Ok(Place::Counties(counties)) => counties.iter().map(|county| county.code).collect(),
            _ => return,
        };
        self.resolved += 1;
        self.counties += checked
            .iter()
            .filter(|code| code.is_county)
            .collect::<std::collections::BTreeSet<_>>()
            .len();
        for (county, figure) in homes.split(' ').filter_map(|home| home.split_once(':')) {
            let people = figure.parse::<f64>().unwrap() * scale;
            if !checked.iter().any(|code| code.to_string() == county) && people > 0.0 {
                println!("{people:.0} missed in {county}: {text}");
                self.people_missed += people;
            }
        }
    }

    fn check(&self) {
        let counties_each = self.counties as f64 / self.resolved as f64;
        println!("{self:.0?}, {counties_each:.2} counties each");
        assert!(
            self.resolved * 100 >= self.asked * 95
                && self.people_missed <= 25_000.0
                && counties_each <= 4.0
        );
    }
}

#[test]
#[ignore = "needs GEOGRAPHY, a folder with place-counties.tsv.gz and zip-counties.tsv.gz"]
fn circles_cover_the_geography_of_peoples_homes() {
    let places = geography("place-counties.tsv.gz");
    let zips = geography("zip-counties.tsv.gz");

    let mut namesakes: HashMap<_, Vec<_>> = HashMap::new();
    for [name, state, _, homes] in places.lines().skip(1).map(columns) {
        namesakes
            .entry((key(name), state))
            .or_default()
            .push((name, homes));
    }
    let (mut by_town, mut by_zip) = (Coverage::default(), Coverage::default());
    for ((_, state), same) in namesakes {
        if let [(name, homes)] = same[..] {
            by_town.add(&format!("{name}, {state}"), homes, 1.0);
        }
    }
    for [zip, population, shares] in zips.lines().skip(1).map(columns) {
        by_zip.add(zip, shares, population.parse().unwrap());
    }
    by_town.check();
    by_zip.check();
}
