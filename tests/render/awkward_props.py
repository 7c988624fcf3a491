"""Maps and handouts as careless or ambitious authors write them."""

from rulebook.model.adventure.handout import Handout
from rulebook.model.adventure.map import Map

MARKUP = "<script>alert(1)</script> *so* {{ 7 * 7 }}"


def zone(name, *joins, **more):
    return {"name": name, "joins": list(joins), **more}


def by(kind, to, **more):
    return {"to": to, "kind": kind, **more}


HOUSE = [
    zone(
        "Yard", by("door", "Hall"), by("path", "Mill pond"), at=[0, 2], size=[2, 1], kind="ground"
    ),
    zone("Hall", by("door", "Study", label="locked"), "Kitchen", at=[1, 0], size=[1, 2]),
    zone(
        "Study",
        by("ladder", "Crypt"),
        by("door", "Kitchen", secret=True, label="bookcase"),
        at=[0, 0],
        cover=1,
    ),
    zone(
        "Kitchen",
        by("stairs", "Cold store"),
        at=[2, 0],
        cover=2,
        text="Copper pans.",
        notes="Poison.",
    ),
    zone("Cold store", at=[2, 1]),
    zone("Mill pond", by("water", "Crypt"), at=[2, 2], size=[1, 2], kind="water"),
    zone("Crypt", at=[0, 3], kind="cave", secret=True),
]
LONG = "The Late Archdeacon's Second-Best Withdrawing Room and Its Adjoining Water Closet"
ZONES = {
    "The Mill House": HOUSE,
    "Two": [zone("Up", by("stairs", "Down")), zone("Down")],
    "Twenty without positions": [
        zone(f"Ward {n}", *(by("door", f"Ward {m}") for m in {n // 2, n - 7} if 0 <= m < n))
        for n in range(20)
    ],
    "All in one place, and all joined": [
        zone(f"Cell {n}", *(f"Cell {m}" for m in range(n)), at=[3, 3]) for n in range(5)
    ],
    f"A plan of {LONG}": [
        zone(LONG, "Kriegsmarinewerftverwaltungsgebäude", at=[0, 0], cover=9),
        zone("Kriegsmarinewerftverwaltungsgebäude", "NORTH WALL WALKWAY", at=[24, 24], kind="cave"),
        zone("NORTH WALL WALKWAY", at=[0, 24], size=[20, 1], kind="ground"),
        zone(MARKUP, LONG, kind="water"),
    ],
}
MAPS = [Map.model_validate({"name": name, "zones": zones}) for name, zones in ZONES.items()]

WORDS = {
    "heading": "Harbour Trust\nPort Sombre",
    "date": "9 October 1926",
    "to": "Mr Błażej Orr",
    "headline": "Bell heard under the bay\nDivers refuse to go down",
    "text": "1. The bell rang eleven times on Tuesday, though it has lain in nine fathoms since the"
    " spring.\nNO CAUSE FOR ALARM\n2. Nobody is to answer it.\nP.S. Burn this.",
    "columns": ["Date", "Item", "Paid"],
    "rows": [["3 May", "Lamp oil, forty gallons", "$4.10"], ["9 May"], ["", "Rope", "12/6"]],
    "signed": "A. Quill\nSecretary",
    "stamp": "Received",
    "scrawl": "Twelve, last night.",
}
HANDOUTS = [
    Handout.model_validate({"name": f"Forged {kind}", "kind": kind, "notes": "A lie.", **WORDS})
    for kind in ("letter", "telegram", "cutting", "order", "ledger")
]
