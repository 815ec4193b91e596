"""Towns and ZIPs. Each source has misplaced points, so each is checked against the others."""

import re
from dataclasses import replace
from pathlib import Path

import numpy
from sources import ByName, Place, by_name, key

SAME_POINT_KM = 10
SAME_TOWN_KM = 25
# A Census centre can lie this far from its town, out in the town's waters or wilds.
STRAY_KM = 100
LEAST_RADIUS_KM = 10
GREATEST_RADIUS_KM = 60
# A row that only GeoNames knows, beside a real town of its name, is a neighbourhood or an error.
LEAST_NEIGHBOURHOOD = 5_000
# These two stand for a population that nobody has counted, and are written to the table as blank. The first is for a
# place that the Census lists.
UNCOUNTED = 1
# The second is for one that is known only as a post office or a township.
UNLISTED = 0
# Where people give their township as their home town.
TOWNSHIP_STATES = ("CT", "MA", "ME", "NH", "RI", "VT", "NY", "NJ", "PA", "MI", "WI")
TERRITORY_ZIPS = {"00[679]": "PR", "008": "VI", "96799": "AS", "969[1-3]": "GU", "9695": "MP"}
# ZIPs that only the postal file has, and puts far from their place. This one is the summit of Mount Washington.
CORRECTED_ZIPS = {"03589": (44.270, -71.303)}
# Guam has given some villages their CHamoru names again, and its capital is still often called Agana.
OTHER_VILLAGE_NAMES = {
    "Agat": ("Hågat",),
    "Hagåtña": ("Agana",),
    "Inarajan": ("Inalåhan",),
    "Merizo": ("Malesso",),
    "Santa Rita": ("Sånta Rita-Sumai",),
    "Umatac": ("Humåtak",),
}
KINDS = (
    "city and borough|city|town|village|borough|CDP|municipality|corporation|comunidad|zona urbana"
    "|urban county|charter township|township|plantation|[a-z]+ government"
)


def split_kind(area: Place) -> list[Place]:
    """`Raymer (New Raymer) town` under each of its names, with its kind set apart."""
    full_name = area.name.removesuffix(" (balance)")
    parts = re.fullmatch(rf"(.+?)(?: \((.+)\))?(?: ({KINDS}))?", full_name)
    assert parts
    names = [name for name in (parts[1], parts[2]) if name and "," not in name]
    return [replace(area, name=name, kind=parts[3] or "", population=UNCOUNTED) for name in names]


def census_places(areas: list[Place]) -> ByName:
    groups = by_name([place for area in areas for place in split_kind(area)])
    for places in groups.values():
        # In Puerto Rico a municipality's name means its seat, not a hamlet elsewhere.
        places[:] = [place for place in places if place.kind == "zona urbana"] or places
    return groups


def townships(areas: list[Place]) -> ByName:
    kinds = ("town", "township", "charter township", "plantation")
    return by_name([place for area in areas for place in split_kind(area) if place.kind in kinds])


def place_zips(
    postal: dict[str, Place], census: dict[str, Place], counted: list[Place], listed: ByName
) -> dict[str, Place]:
    """Each ZIP's centre, with its radius."""
    towns, census_points, town_points = by_name(counted), points(list(census.values())), points(counted)
    postal = dict(postal)
    for code, (lat, lon) in CORRECTED_ZIPS.items():
        postal[code] = replace(postal[code], lat=lat, lon=lon)
    for pattern, state in TERRITORY_ZIPS.items():
        for code in census.keys() - postal.keys():
            if re.match(pattern, code):
                postal[code] = replace(census[code], state=state)

    zips = {}
    for code, office in postal.items():
        name = key(office.name), office.state
        namesakes = towns[name] + listed[name]
        if code in census:
            middle = replace(office, lat=census[code].lat, lon=census[code].lon)
            is_wild = distances(middle, town_points).min() > SAME_POINT_KM
            centre = office if is_wild and office.is_within(SAME_TOWN_KM, namesakes) else middle
            apart = middle.km_to(office)
        else:
            centre = office
            apart = 0
            if namesakes and not office.is_within(GREATEST_RADIUS_KM, namesakes):
                neighbours = [census[other] for other in census if other[:3] == code[:3]]
                if not office.is_within(SAME_TOWN_KM, neighbours):
                    centre = replace(office, lat=namesakes[0].lat, lon=namesakes[0].lon)
        sixth_nearest = numpy.partition(distances(centre, census_points), 6)[6]
        # Where both points are plausible, people live near either.
        radius = max(LEAST_RADIUS_KM, sixth_nearest, apart if apart < STRAY_KM else 0)
        zips[code] = replace(centre, radius_km=round(min(radius, GREATEST_RADIUS_KM)))
    return zips


def points(places: list[Place]) -> numpy.ndarray:
    return numpy.array([[place.lat for place in places], [place.lon for place in places]])


def distances(place: Place, others: numpy.ndarray) -> numpy.ndarray:
    east = (others[1] - place.lon) * numpy.cos(numpy.radians(place.lat))
    km: numpy.ndarray = 111.2 * numpy.hypot(others[0] - place.lat, east)
    return km


def outvoted(town: Place, listed: list[Place], postal: list[Place]) -> Place:
    """The town, moved to its Census centre if that is some way off and the post office is there too."""
    for place in listed:
        is_off = SAME_POINT_KM < town.km_to(place) <= SAME_TOWN_KM
        if is_off and place.is_within(SAME_POINT_KM, postal) and not town.is_within(SAME_POINT_KM, postal):
            return replace(town, lat=place.lat, lon=place.lon)
    return town


def merge(counted: list[Place], listed: list[Place], civil: list[Place], postal: list[Place]) -> list[Place]:
    """The towns of one name in one state: GeoNames', the Census's, townships and post offices."""
    towns: list[Place] = []
    doubtful: list[Place] = []
    for town in (outvoted(town, listed, postal) for town in counted):
        if not town.is_within(SAME_POINT_KM, towns + doubtful):
            is_confirmed = town.is_within(SAME_TOWN_KM, listed + civil + postal)
            (towns if is_confirmed else doubtful).append(town)

    with_office = [town for town in towns if town.is_within(SAME_TOWN_KM, postal)]
    unmatched = [town for town in with_office if not town.is_within(SAME_TOWN_KM, listed)]
    for place in listed:
        is_stray = place.is_within(STRAY_KM, unmatched)
        is_twin = place.is_within(SAME_TOWN_KM, [town for town in towns if town.population > UNCOUNTED])
        if not (is_stray or is_twin or place.is_within(SAME_POINT_KM, towns)):
            towns.append(place)

    homes = [township for township in civil if township.state in TOWNSHIP_STATES]
    with_office = [township for township in homes if township.is_within(SAME_TOWN_KM, postal)]
    if all(town.population == UNCOUNTED for town in towns):
        # A post office of its name marks the township that is meant.
        towns += [home for home in with_office or homes if not home.is_within(SAME_TOWN_KM, towns)]

    for town in doubtful:
        if not towns:
            towns.append(town)
        elif len(towns) == 1 and towns[0].population == UNCOUNTED and town.population < 100_000:
            towns[0] = replace(towns[0], population=town.population)
        elif town.population >= LEAST_NEIGHBOURHOOD:
            towns.append(replace(town, is_district=town.population >= towns[0].population))

    for office in postal:
        if not office.is_within(GREATEST_RADIUS_KM, towns):
            towns.append(office)
    return towns


def named_townships(civil: list[Place], towns: list[Place]) -> list[Place]:
    """`Jackson Township` and `Town of Clinton`, unless the bare name already means that place."""
    if len(civil) == 1 and len(towns) == 1 and civil[0].is_within(SAME_POINT_KM, towns):
        return []
    named = []
    for township in civil:
        name = f"Town of {township.name}" if township.kind == "town" else f"{township.name} Township"
        named.append(replace(township, name=name, population=UNLISTED))
    return named


def add_districts(merged: ByName) -> None:
    """The well-known districts that the sources lack."""
    for line in Path(__file__).with_name("districts.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        name, _city, state, lat, lon = line.split(", ")
        district = Place(name, state, float(lat), float(lon), is_district=True)
        namesakes = merged[key(name), state]
        if not district.is_within(SAME_POINT_KM, namesakes):
            namesakes.append(district)


def usual_names(village: Place) -> list[Place]:
    """A village of the Marianas as people call it: GeoNames' `Chalan Pago-Ordot Village` is also each of its parts."""
    name = re.sub(" [Vv]illage$", "", village.name)
    whole = [replace(village, name=other) for other in (name, *OTHER_VILLAGE_NAMES.get(name, ()))]
    parts = [replace(village, name=part, population=UNCOUNTED) for part in name.split("-") if part != name]
    return whole + parts


def add_usual_names(merged: ByName) -> None:
    villages = [town for towns in merged.values() for town in towns if town.state in ("GU", "MP")]
    for village in villages:
        for named in usual_names(village):
            namesakes = merged[key(named.name), named.state]
            if not namesakes:
                namesakes.append(named)


def all_towns(counted: list[Place], listed: ByName, civil: ByName, offices: list[Place]) -> list[Place]:
    known, postal = by_name(counted), by_name([office for office in offices if office.name])
    names = sorted(known.keys() | listed.keys() | civil.keys() | postal.keys())
    merged = by_name([])
    for name in names:
        merged[name] = merge(known[name], listed[name], civil[name], postal[name])
    for name in names:
        for township in named_townships(civil[name], merged[name]):
            namesakes = merged[key(township.name), township.state]
            if not township.is_within(SAME_POINT_KM, namesakes):
                namesakes.append(township)
    add_districts(merged)
    add_usual_names(merged)
    return [town for towns in merged.values() for town in towns]
