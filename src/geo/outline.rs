//! Outlines, and their distance from a point.
//!
//! Distances are measured on a flat map centred on that point, which is within 1% at the distances
//! that an answer gives.

use super::{
    Distance, Point,
    point::{KM_PER_DEGREE, wrap},
};

/// The decimals of the embedded polylines.
const POLYLINE_PRECISION: u32 = 3;
/// Less is only the rounding of a straight line.
const LEAST_AREA_KM2: f64 = 1e-6;

type Ring = Vec<Point>;
/// Rings whose inside is given by the even-odd rule, which handles both holes and islands.
type Polygon = Vec<Ring>;

/// A storm's polygons, a county or a zone.
#[derive(Debug, PartialEq)]
pub struct Outline(Vec<Polygon>);

/// Kilometres east and north of the centre.
#[derive(Clone, Copy)]
struct Offset {
    east: f64,
    north: f64,
}

#[derive(Clone, Copy)]
struct Edge {
    from: Offset,
    to: Offset,
}

impl Outline {
    /// `None` unless every ring encloses something.
    pub fn new(polygons: Vec<Polygon>) -> Option<Self> {
        for polygon in &polygons {
            if polygon.is_empty() || !polygon.iter().all(|ring| has_area(ring)) {
                return None;
            }
        }
        (!polygons.is_empty()).then_some(Self(polygons))
    }

    /// Reads encoded polylines with spaces between them.
    pub fn decode(text: &str) -> Option<Self> {
        let mut rings = Vec::new();
        for encoded in text.split(' ') {
            let line = polyline::decode_polyline(encoded, POLYLINE_PRECISION).ok()?;
            let points = line.coords().filter_map(|at| Point::new(at.y, at.x));
            rings.push(points.collect());
        }
        Some(Self(vec![rings]))
    }

    /// The bytes that its points take.
    pub fn size(&self) -> usize {
        self.0
            .iter()
            .flatten()
            .map(|ring| size_of_val(ring.as_slice()))
            .sum()
    }

    /// The distance and bearing to its nearest point. The distance is zero from inside.
    ///
    /// A ray from a point inside a polygon crosses its edges an odd number of times.
    pub fn distance_from(&self, centre: Point) -> Distance {
        let mut all_edges = Vec::new();
        for polygon in &self.0 {
            let mut is_inside = false;
            for ring in polygon {
                for edge in edges(centre, ring, ring.first()) {
                    is_inside ^= passes_east(edge);
                    all_edges.push(edge);
                }
            }
            if is_inside {
                return Distance::default();
            }
        }
        distance_to_edges(all_edges)
    }
}

/// The distance and bearing to the nearest point of an open line, which may be a single point.
pub fn distance_to_line(centre: Point, line: &[Point]) -> Distance {
    distance_to_edges(edges(centre, line, line.last()))
}

fn distance_to_edges(edges: Vec<Edge>) -> Distance {
    let nearest = edges.into_iter().map(nearest_on_edge);
    let nearest = nearest.min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)));
    let Offset { east, north } = nearest.unwrap_or(Offset {
        east: f64::INFINITY,
        north: 0.0,
    });
    Distance {
        km: east.hypot(north),
        bearing: east.atan2(north).to_degrees(),
    }
}

impl Offset {
    fn dot(self, other: Self) -> f64 {
        self.east * other.east + self.north * other.north
    }
}

/// The edges through `points` and on to `end`, on the map centred on `centre`. Each longitude is
/// measured from the previous one, so that no edge breaks at the antimeridian.
fn edges(centre: Point, points: &[Point], end: Option<&Point>) -> Vec<Edge> {
    let km_per_degree_east = KM_PER_DEGREE * centre.latitude.to_radians().cos();
    let mut edges = Vec::with_capacity(points.len());
    let mut degrees_east = 0.0;
    let mut last = None;
    for point in points.iter().chain(end) {
        degrees_east += wrap(point.longitude - centre.longitude - degrees_east);
        let offset = Offset {
            east: degrees_east * km_per_degree_east,
            north: (point.latitude - centre.latitude) * KM_PER_DEGREE,
        };
        if let Some(last) = last.replace(offset) {
            edges.push(Edge {
                from: last,
                to: offset,
            });
        }
    }
    edges
}

/// Whether the edge crosses the ray that runs east from the centre.
fn passes_east(Edge { from, to }: Edge) -> bool {
    let share = from.north / (from.north - to.north);
    (from.north > 0.0) != (to.north > 0.0) && from.east + share * (to.east - from.east) > 0.0
}

fn nearest_on_edge(Edge { from, to }: Edge) -> Offset {
    let edge = Offset {
        east: to.east - from.east,
        north: to.north - from.north,
    };
    let length_squared = edge.dot(edge).max(f64::MIN_POSITIVE);
    let share = (-from.dot(edge) / length_squared).clamp(0.0, 1.0);
    Offset {
        east: from.east + share * edge.east,
        north: from.north + share * edge.north,
    }
}

/// False for a ring that is only a point or a straight line.
fn has_area(ring: &[Point]) -> bool {
    let Some(&first) = ring.first() else {
        return false;
    };
    // Seen from the first point, some edge must run sideways.
    for Edge { from, to } in edges(first, ring, None) {
        if (from.east * to.north - to.east * from.north).abs() > LEAST_AREA_KM2 {
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn point(latitude: f64, longitude: f64) -> Point {
        Point::new(latitude, wrap(longitude)).unwrap()
    }

    fn square(south: f64, west: f64, side: f64) -> Ring {
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)]
            .map(|(north, east)| point(south + north, west + east))
            .into()
    }

    /// Kilometres and bearing on the sphere.
    fn great_circle(from: Point, to: Point) -> (f64, f64) {
        let Distance { km, bearing } = from.distance_to(to);
        (km, bearing)
    }

    #[test]
    fn holes_are_outside_and_overlaps_inside() {
        let holed = Outline::new(vec![vec![square(0.0, 0.0, 3.0), square(1.0, 1.0, 1.0)]]).unwrap();
        assert_eq!(holed.distance_from(point(0.5, 0.5)).km, 0.0);
        assert_eq!(holed.distance_from(point(1.5, 1.5)).km.round(), 56.0);
        let overlapping = Outline::new(vec![
            vec![square(0.0, 0.0, 3.0)],
            vec![square(1.0, 1.0, 1.0)],
        ]);
        assert_eq!(overlapping.unwrap().distance_from(point(1.5, 1.5)).km, 0.0);
    }

    #[test]
    fn an_outline_on_the_far_side_of_the_world_holds_nothing_here() {
        let far = Outline::new(vec![vec![square(30.0, 82.0, 2.0)]]).unwrap();
        assert!(far.distance_from(point(31.0, -97.0)).km > 10_000.0);
    }

    #[test]
    fn a_ring_must_enclose_something() {
        let (a, b, c) = (point(1.0, 1.0), point(2.0, 2.0), point(3.0, 3.0));
        for ring in [vec![], vec![a], vec![a, a, a, a], vec![a, b, c, a]] {
            assert!(Outline::new(vec![vec![ring]]).is_none());
        }
    }

    proptest! {
        #![proptest_config(crate::tests::seeded(256))]

        /// The brute force walks every edge in small steps on the sphere, and counts its turns.
        #[test]
        fn distance_agrees_with_brute_force(
            latitude in -15.0..65.0,
            longitude in prop_oneof![-180.0..180.0, 179.7..180.3],
            corners in vec((-0.4..0.4, -0.4..0.4), 3..9),
        ) {
            let centre = point(latitude, longitude);
            let at = |(north, east): (f64, f64)| point(latitude + north, longitude + east);
            let mut walk = Vec::new();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                for step in 0..=400 {
                    let share = f64::from(step) / 400.0;
                    let offset = (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
                    walk.push(great_circle(centre, at(offset)));
                }
            }
            let km = walk.iter().map(|step| step.0).fold(f64::INFINITY, f64::min);
            prop_assume!(km > 0.5);
            let turned: f64 = walk.windows(2).map(|pair| wrap(pair[1].1 - pair[0].1)).sum();
            let is_inside = (turned / 360.0).round() % 2.0 != 0.0;

            let ring = corners.iter().copied().map(at).collect();
            let found = Outline::new(vec![vec![ring]]).unwrap().distance_from(centre);
            if is_inside {
                prop_assert_eq!(found.km, 0.0);
            } else {
                prop_assert!((found.km - km).abs() < 0.05 + km / 100.0, "{found:?}, not {km}");
                let is_that_way = |step: &(f64, f64)| step.0 < km * 1.02 + 0.1 && wrap(found.bearing - step.1).abs() < 15.0;
                prop_assert!(walk.iter().any(is_that_way), "{found:?}");
            }
        }
    }
}
