//! The walk from an address's outermost place in through its other parts.

use super::{inside, second_place};
use crate::place::{
    Area, Circle, Location, Note, Place, address::Part, lookup::WELL_KNOWN_POPULATION,
};

/// Takes the `inner` parts from the right, and finds each in `place`. `None` if one is a second
/// place.
///
/// For `12 Elm St, Frisco, Denton County`, the place starts as the county and becomes Frisco. The
/// street then chooses nothing, and goes into the note.
pub fn narrow(place: Place, inner: &[Part], has_state: bool) -> Option<Location> {
    let mut walk = Walk {
        town: match &place {
            Place::Circle(circle) if !circle.is_zip() => Some(circle.clone()),
            _ => None,
        },
        place,
        is_american: has_state || matches!(inner.first(), Some(Part::Street(_))),
        unused: Vec::new(),
    };
    for &part in inner.iter().rev() {
        if !walk.take(part) {
            return None;
        }
    }
    walk.unused.reverse();
    Some(Location {
        place: walk.place,
        note: (!walk.unused.is_empty()).then(|| Note::Unused(walk.unused.join(", "))),
    })
}

/// What the parts taken so far have settled.
struct Walk<'a> {
    place: Place,
    /// The town that the address has come to. For a ZIP, it is known only once it is named.
    town: Option<Circle>,
    /// Whether a state, a house number or a well-known city shows the address to be in the US.
    /// Otherwise unknown words may be a town abroad, as in `Lyon 69001`.
    is_american: bool,
    /// The words that did not choose the place, from the right.
    unused: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    /// Takes one more part, and tells whether it belongs to the place.
    fn take(&mut self, part: Part<'a>) -> bool {
        let town = self.town.as_ref();
        self.is_american |= town.is_some_and(|town| town.has_people(WELL_KNOWN_POPULATION));
        match part {
            Part::State(state) => return self.take_state(state),
            Part::Name(name) => return self.take_name(name),
            Part::Street(street) if second_place::in_street(street, &self.place, town) => {
                return false;
            }
            Part::Coordinates(_) | Part::County(_) | Part::Zip(_) | Part::Number(_) => {
                return false;
            }
            Part::Street(words) | Part::Vicinity(words) => self.unused.push(words),
            Part::Joiner(_) => {}
        }
        true
    }

    fn take_state(&mut self, state: &Area) -> bool {
        let is_its_own = self.place.state() == Some(state);
        self.is_american |= is_its_own;
        is_its_own
    }

    fn take_name(&mut self, name: &'a str) -> bool {
        if Area::find(name).is_some_and(|state| self.take_state(state)) {
            return true;
        }
        if let Some(town) = inside::town(name, &self.place) {
            self.take_town(name, town);
            return true;
        }
        if inside::is_surrounded_by(name, &self.place) {
            return true;
        }
        if !self.is_american || second_place::in_name(name, &self.place, self.town.as_ref()) {
            return false;
        }
        self.unused.push(name);
        true
    }

    /// A state or county gives way to a town inside it. A town or ZIP stays the answer.
    fn take_town(&mut self, name: &'a str, town: Circle) {
        match &self.place {
            // A ZIP's own town says nothing new.
            Place::Circle(zip) if zip.is_zip_of(&town) => self.town = Some(town),
            Place::Circle(_) => self.unused.push(name),
            _ => {
                self.place = Place::Circle(town.clone());
                self.town = Some(town);
            }
        }
    }
}
