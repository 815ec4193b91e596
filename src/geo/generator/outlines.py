"""NWS's outlines, made small enough to embed and still right for every town and ZIP."""

import math
from typing import Any

import numpy
import polyline
import shapely

SIMPLIFY_DEGREES = 0.01
# Outlines and the centres of places are both stored to this many decimals.
DECIMALS = 3
STEP = 10**-DECIMALS

# Longitude first, and without the closing point.
Ring = list[tuple[float, float]]


def simple_rings(shape: Any) -> list[Ring]:
    simple = shape.simplify(SIMPLIFY_DEGREES)
    polygons = [part for part in shapely.get_parts(shapely.get_parts(simple)) if part.area > 0]
    polygons.sort(key=lambda polygon: -polygon.area)
    found = [ring for polygon in polygons for ring in (polygon.exterior, *polygon.interiors)]
    # Rocks and ponds are smaller than the simplification, and marshy coasts have thousands.
    kept = found[:1] + [ring for ring in found[1:] if shapely.Polygon(ring).area > SIMPLIFY_DEGREES**2 / 4]
    return [[(round(lon, DECIMALS), round(lat, DECIMALS)) for lon, lat in ring.coords[:-1]] for ring in kept]


def corrections(shape: Any, rings: list[Ring], centres: numpy.ndarray) -> list[Ring]:
    """A tiny ring round each centre that simplifying has put on the wrong side of the line.

    The server takes a point for inside when an odd number of rings hold it, so one more ring moves it
    across. That keeps Brookline, MA out of Boston's county for a few bytes, where finer outlines would
    cost megabytes.
    """
    west, south, east, north = shape.bounds
    lons, lats = centres
    margin = SIMPLIFY_DEGREES
    near = (lons > west - margin) & (lons < east + margin) & (lats > south - margin) & (lats < north + margin)
    lons, lats = lons[near], lats[near]
    is_wrong = shapely.intersects_xy(shape, lons, lats)
    for ring in rings:
        is_wrong ^= shapely.contains_xy(shapely.Polygon(ring), lons, lats)
    wrong = zip(lons[is_wrong], lats[is_wrong])
    return [[(lon - STEP, lat - STEP), (lon + STEP, lat), (lon, lat + STEP)] for lon, lat in wrong]


def encode(shape: Any, centres: numpy.ndarray) -> str:
    """Encoded polylines with spaces between them. `centres` is a row of longitudes and one of latitudes."""
    rings = simple_rings(shape)
    rings += corrections(shape, rings, centres)
    return " ".join(polyline.encode(ring, DECIMALS, geojson=True) for ring in rings)


def bounds(shape: Any) -> list[str]:
    west, south, east, north = (edge * 100 for edge in shape.bounds)
    return [str(edge) for edge in (math.floor(south), math.ceil(north), math.floor(west), math.ceil(east))]
