//! The shapes of GeoJSON, which NWS's alerts and the Storm Prediction Center's outlooks both use.

use serde::{Deserialize, de::IgnoredAny};

use crate::place::{Outline, Point};

/// The wrapper round most of NWS's replies.
#[derive(Deserialize)]
pub struct Feature<Properties> {
    pub properties: Properties,
}

#[derive(Deserialize)]
#[serde(tag = "type")]
pub enum Geometry {
    Polygon {
        coordinates: Polygon,
    },
    MultiPolygon {
        coordinates: Vec<Polygon>,
    },
    #[serde(rename = "GeometryCollection")]
    Collection {
        geometries: Vec<IgnoredAny>,
    },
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
        matches!(self, Self::Collection { geometries } if geometries.is_empty())
    }

    /// `None` unless it is polygons, and every one of them is sound.
    pub fn outline(self) -> Option<Outline> {
        let polygons = match self {
            Self::Polygon { coordinates } => vec![coordinates],
            Self::MultiPolygon { coordinates } => coordinates,
            Self::Collection { .. } => return None,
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
