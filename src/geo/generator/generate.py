#!/usr/bin/env python3
"""Rebuild the place tables in ../data, on Debian 12 with pip, npm and apt-get:

    pip install -r requirements.txt && ./generate.py

Each table is tab-separated and sorted by its first column, which the server searches in place:

    towns.tsv      key, name, state, latitude, longitude, time zone, population, "district" for one, radius in km
    zips.tsv       ZIP, town, state, latitude, longitude, time zone, radius in km
    zones.tsv      code of a county or zone, south, north, west, east, time zone, name, people of its towns
    outlines.tsv   that code, and its rings as encoded polylines
    counties.tsv   key of a county's name, its code
    abroad.tsv     key of a US name that a country or a larger foreign town shares
    landmarks.tsv  key of a park, a region or an airport that no large town is named like
    countries.tsv  ISO code, name

The population is blank for a place that nobody counted. A town has a radius only if it is placed by its ZIP alone.
A district is a part of a city, or a row that no second source confirms, whose name a town in its state also bears.
Bounds are in whole hundredths of a degree. Time zones are the letters in time_zone.rs; a land zone has
none, since its alerts also name their counties. These are not generated, and are edited directly:

    areas.tsv      code, name, kind, digits in a SAME code, time zone, marine areas off its shores, other keys
    islands.tsv    key, name, the codes of its counties, and whether the name needs its state
    districts.txt  (beside this script) well-known city districts whose names other places share
    landmarks.txt  (beside this script) the names behind landmarks.tsv

Towns and ZIPs: GeoNames, CC BY 4.0, and the US Census Bureau. Outlines: NWS, by way of pyIEM.
Time zones: timezonefinder, from the timezone-boundary-builder project.
"""

import itertools
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import numpy
import outlines
import shapely
import sources
import towns as merging
from sources import Json, Place, key
from timezonefinder import TimezoneFinder

# How far past the shore or the county line a centre is put when it is moved.
INLAND_DEGREES = 0.003
# How far over a county line GeoNames' point for a town may be by mistake.
OVER_THE_LINE_DEGREES = 0.01
# A centre farther out is on an atoll that NWS does not draw.
OFFSHORE_DEGREES = 0.25
# The widest gap that neighbouring zones leave between them.
CRACK_DEGREES = 0.02
# The stand-in for a county that NWS draws no outline of.
DISC_DEGREES = 0.04
SMALL_TOWN = 20_000
WELL_KNOWN_TOWN = 50_000
FOREIGN_REGIONS = (
    "Alberta, Bali, Bavaria, Borneo, Capri, Corfu, Corsica, Crete, Elba, England, Holland, Java, Madeira, "
    "Normandy, Ontario, Patagonia, Rhodes, Sardinia, Scotland, Siberia, Sicily, Sumatra, Tahiti, Tuscany, Wales, "
    # English counties, whose American namesakes often hold a town of the same name too, as Kent does Dover.
    "Berkshire, Cheshire, Essex, Hampshire, Kent, Middlesex, Northumberland, Somerset, Sussex"
)
# Hours from UTC in January and in July.
TIME_ZONES = {
    (-4, -4): "A", (-5, -4): "E", (-6, -5): "C", (-7, -6): "M", (-7, -7): "Z", (-8, -7): "P",
    (-9, -8): "K", (-10, -9): "L", (-10, -10): "H", (-11, -11): "S",
    (9, 9): "W", (10, 10): "G", (11, 11): "N", (12, 12): "J",
}  # fmt: skip


def nearest_point_inside(shape: Any, point: Any) -> Any:
    edge = shape.intersection(point.buffer(point.distance(shape) + 0.05))
    inland = edge.buffer(-INLAND_DEGREES)
    if inland.is_empty:
        inland = edge.representative_point()
    return shapely.get_point(shapely.shortest_line(inland, point), 0)


def move_inside(places: list[Place], shapes: dict[str, Any], reach_degrees: float) -> None:
    """Rounds each centre, and moves one that lies in none of the shapes into the nearest of its state."""
    codes = list(shapes)
    tree = shapely.STRtree(list(shapes.values()))
    for place in places:
        centre = shapely.Point(round(place.lon, outlines.DECIMALS), round(place.lat, outlines.DECIMALS))
        if not tree.query(centre, predicate="within").size:
            near = [codes[index] for index in tree.query(centre, "dwithin", reach_degrees)]
            own = [shapes[code] for code in near if code.startswith(place.state)]
            if own:
                centre = nearest_point_inside(min(own, key=centre.distance), centre)
        place.lon, place.lat = round(centre.x, outlines.DECIMALS), round(centre.y, outlines.DECIMALS)


class Map:
    """The counties, to find the county and the time zone of a point."""

    def __init__(self, shapes: dict[str, Any], counted: list[Place]) -> None:
        self.shapes = shapes
        self.codes = [code for code in shapes if code[2] == "C"]
        self.tree = shapely.STRtree([shapes[code] for code in self.codes])
        rings = [ring for shape in shapes.values() for ring in outlines.simple_rings(shape)]
        self.edges = shapely.STRtree([shapely.LineString(ring + ring[:1]) for ring in rings])
        self.finder = TimezoneFinder()
        self.counted = counted
        self.towns: dict[str, list[Place]] = defaultdict(list)
        for town in counted:
            county = self.county(town)
            self.towns[town.state].append(town)
            if county.startswith(town.state):
                self.towns[county].append(town)

    def county(self, place: Place) -> str:
        return self.codes[int(self.tree.nearest(shapely.Point(place.lon, place.lat)))]

    def move_home(self, town: Place, listed: list[Place], offices: list[Place]) -> None:
        """Moves a town that lies just outside the county of both its Census centre and a ZIP of its name."""
        if len(listed) != 1:
            return
        home = self.county(listed[0])
        centre = shapely.Point(town.lon, town.lat)
        is_just_outside = 0 < centre.distance(self.shapes[home]) < OVER_THE_LINE_DEGREES
        if is_just_outside and any(self.county(office) == home for office in offices):
            centre = nearest_point_inside(self.shapes[home], centre)
            town.lon, town.lat = centre.x, centre.y

    def move_off_edges(self, place: Place) -> None:
        """A centre on the very edge of a simplified outline would lie on both sides, so it takes a step."""
        for east, north in itertools.product((0, outlines.STEP, -outlines.STEP), repeat=2):
            centre = shapely.Point(numpy.round([place.lon + east, place.lat + north], outlines.DECIMALS))
            is_on_edge = self.edges.query(centre, "dwithin", outlines.STEP / 1000).size > 0
            if not is_on_edge and (east == north == 0 or self.shapes[self.county(place)].contains(centre)):
                place.lon, place.lat = centre.x, centre.y
                return

    def time_zone(self, place: Place) -> str:
        """Its own on land. On the water, that of the nearest town in its state, else anywhere."""
        name = self.finder.timezone_at_land(lng=place.lon, lat=place.lat)
        if not name or place.state in sources.MARINE_AREAS:
            town = min(self.towns[place.state] or self.counted, key=place.km_to)
            name = self.finder.timezone_at(lng=town.lon, lat=town.lat)
        # No town on Aleutian time is large enough for GeoNames.
        if place.state in ("AK", "PK") and place.lat < 56 and not -169.5 < place.lon < 0:
            name = "America/Adak"
        assert name
        january, july = (datetime(2025, month, 1, tzinfo=ZoneInfo(name)).strftime("%z") for month in (1, 7))
        return TIME_ZONES[int(january) // 100, int(july) // 100]

    def zone_time(self, code: str, shape: Any) -> str:
        """The time zone of most of a county's people, else of its middle."""
        if code[2] == "Z" and code[:2] not in sources.MARINE_AREAS:
            return ""
        people: Counter[str] = Counter()
        for town in self.towns[code]:
            people[self.time_zone(town)] += town.population
        if people:
            return people.most_common(1)[0][0]
        middle = shape.representative_point()
        return self.time_zone(Place("", code[:2], middle.y, middle.x))

    def columns(self, place: Place) -> list[str]:
        return [place.name, place.state, f"{place.lat:.3f}", f"{place.lon:.3f}", self.time_zone(place)]


def largest_by_key(towns: list[Place], counties: dict[str, str]) -> dict[str, int]:
    largest = {key(name.rsplit(" ", 1)[0]): SMALL_TOWN for name in counties.values()}
    for town in sorted(towns, key=lambda town: town.population):
        if town.is_district:
            continue
        if town.population > merging.UNCOUNTED or key(town.name) not in largest:
            largest[key(town.name)] = town.population
    return largest


def names_abroad(cities: list[Json], countries: list[Json], largest: dict[str, int]) -> set[str]:
    shared = {key(name) for name in FOREIGN_REGIONS.split(",") + [country["name"] for country in countries]}
    for city in cities:
        if city["countrycode"] in ("US", *sources.ISLANDS):
            continue
        name = key(city["name"])
        if city["population"] > largest.get(name, 0):
            shared.add(name)
        # A great city's other names (Cologne, Calcutta) outweigh only a small town: some are nicknames.
        if city["population"] > 500_000:
            shared |= {name for name in map(key, city["alternatenames"]) if largest.get(name, 0) < SMALL_TOWN}
    return shared & largest.keys()


def landmarks(airports: set[str], largest: dict[str, int]) -> set[str]:
    lines = Path(__file__).with_name("landmarks.txt").read_text(encoding="utf-8").splitlines()
    names = {key(name) for line in lines if not line.startswith("#") for name in line.split(",")}
    return {name for name in names | (airports & largest.keys()) if largest.get(name, 0) < WELL_KNOWN_TOWN}


def town_row(town: Place, world: Map) -> list[str]:
    population = str(town.population) if town.population > merging.UNCOUNTED else ""
    row = [key(town.name), *world.columns(town), population]
    if town.is_district:
        return [*row, "district"]
    if town.radius_km > merging.LEAST_RADIUS_KM:
        return [*row, "", str(town.radius_km)]
    return row


def write(name: str, rows: Iterable[list[str]]) -> None:
    lines = sorted(("\t".join(row) + "\n").encode() for row in rows)
    (Path(__file__).resolve().parent.parent / "data" / name).write_bytes(b"".join(lines))


def write_zones(counties: dict[str, str], world: Map, places: list[Place]) -> None:
    centres = numpy.array(sorted({(place.lon, place.lat) for place in places})).T
    homes = shapely.STRtree([shapely.Point(town.lon, town.lat) for town in world.counted])
    zones = []
    for code, shape in world.shapes.items():
        row = [code, *outlines.bounds(shape), world.zone_time(code, shape)]
        if code[2] == "C":
            row += [counties.get(code, ""), str(sum(town.population for town in world.towns[code]))]
        elif code[:2] not in sources.MARINE_AREAS:
            row += ["", str(sum(world.counted[index].population for index in homes.query(shape, "contains")))]
        zones.append(row)
    write("zones.tsv", zones)
    write("outlines.tsv", ([code, outlines.encode(shape, centres)] for code, shape in world.shapes.items()))
    write("counties.tsv", ([key(name), code] for code, name in counties.items()))


def cut_out_enclaves(shapes: dict[str, Any]) -> None:
    """NWS draws three places as part of the county round them, though they do not belong to it."""
    for roanoke_or_salem in ("VAC770", "VAC775"):
        shapes["VAC161"] -= shapes[roanoke_or_salem]
    # Brookline belongs to Norfolk County. It has no outline of its own, so a disc stands in.
    brookline = shapely.Point(-71.135, 42.328).buffer(0.022)
    shapes["MAC025"] -= brookline
    shapes["MAC021"] |= brookline


def generate(source: Path) -> None:
    shapes = sources.outlines(source)
    cut_out_enclaves(shapes)
    census_counties = {f"{c.state}C{fips[2:]}": c for fips, c in sources.census_areas(source, 5).items()}
    counties = {code: county.name for code, county in census_counties.items()}
    for county in sources.geonames(source, "us_counties"):
        code = f"{county['state']}C{county['fips'][2:]}"
        if code in census_counties and code not in shapes:
            middle = census_counties[code]
            shapes[code] = shapely.Point(middle.lon, middle.lat).buffer(DISC_DEGREES)
        counties[code] = county["name"]
    counties = {code: name for code, name in counties.items() if code in shapes}

    cities = list(sources.geonames(source, "cities500").values())
    countries = list(sources.geonames(source, "countries").values())
    counted = sources.geonames_towns(cities)
    listed = merging.census_places(list(sources.census_areas(source, 7).values()))
    civil = merging.townships(list(sources.census_areas(source, 10).values()))
    zips = merging.place_zips(sources.postal_zips(source), sources.census_zips(source), counted, listed)
    offices = [centre for _, centre in sorted(zips.items())]
    towns = merging.all_towns(counted, listed, civil, offices)

    world = Map(shapes, counted)
    largest = largest_by_key(towns, counties)
    postal = sources.by_name(offices)
    for town in towns:
        name = key(town.name), town.state
        world.move_home(town, listed[name], postal[name])
    places = towns + offices
    # NWS has no land alert and no forecast for a centre in the water, or in a crack between two zones.
    move_inside(places, {code: shapes[code] for code in world.codes}, OFFSHORE_DEGREES)
    for table in ("firewx", "zone"):
        zones = sources.shapes_in(source, table)
        land = {code: shape for code, shape in zones.items() if code[:2] not in sources.MARINE_AREAS}
        move_inside(places, land, CRACK_DEGREES)
    for place in places:
        world.move_off_edges(place)
    write_zones(counties, world, places)
    write("towns.tsv", (town_row(town, world) for town in towns))
    write("zips.tsv", ([code, *world.columns(centre), str(centre.radius_km)] for code, centre in zips.items()))
    write("abroad.tsv", ([name] for name in names_abroad(cities, countries, largest)))
    write("landmarks.tsv", ([name] for name in landmarks(sources.airport_codes(source), largest)))
    write("countries.tsv", ([country["iso"], country["name"].strip()] for country in countries))


if __name__ == "__main__":
    # A folder that already holds the downloads may be given.
    with tempfile.TemporaryDirectory() as folder:
        if not sys.argv[1:]:
            subprocess.run(["sh", "-ec", sources.DOWNLOAD], cwd=folder, check=True)
        generate(Path(sys.argv[1] if sys.argv[1:] else folder))
