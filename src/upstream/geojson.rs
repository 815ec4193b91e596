//! The shapes of GeoJSON, which NWS's alerts and the Storm Prediction Center's outlooks both use.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::value::RawValue;

use crate::geo::{Outline, Point};

/// The wrapper around most of NWS's replies.
#[derive(Deserialize)]
pub struct Feature<Properties> {
    pub properties: Properties,
}

/// This is not an enum, because serde would then buffer all of it to find its type.
#[derive(Deserialize)]
pub struct Geometry {
    r#type: String,
    coordinates: Option<Box<RawValue>>,
    geometries: Option<Vec<IgnoredAny>>,
}

/// An outer ring, and then any holes.
type Polygon = Vec<Vec<Position>>;

/// GeoJSON puts the longitude first. serde reads this from a list of the two.
#[derive(Deserialize)]
pub struct Position {
    longitude: f64,
    latitude: f64,
}

impl Position {
    pub fn point(&self) -> Option<Point> {
        Point::new(self.latitude, self.longitude)
    }
}

impl Geometry {
    /// Whether it says outright that it covers nothing.
    pub fn is_empty(&self) -> bool {
        self.r#type == "GeometryCollection" && self.geometries.as_ref().is_some_and(Vec::is_empty)
    }

    /// `None` unless it consists of valid polygons.
    pub fn outline(self) -> Option<Outline> {
        let json = self.coordinates?;
        let polygons: Vec<Polygon> = match self.r#type.as_str() {
            "Polygon" => vec![serde_json::from_str(json.get()).ok()?],
            "MultiPolygon" => serde_json::from_str(json.get()).ok()?,
            _ => return None,
        };
        let mut outline = Vec::new();
        for polygon in polygons {
            let mut rings = Vec::new();
            for ring in polygon {
                rings.push(ring.iter().map(Position::point).collect::<Option<_>>()?);
            }
            outline.push(rings);
        }
        Outline::new(outline)
    }
}
