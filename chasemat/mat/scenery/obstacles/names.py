"""Which drawing an obstacle's name calls for."""

import re
from collections.abc import Callable

from chasemat.mat.scenery.obstacles import (
    afloat,
    barriers,
    clutter,
    growth,
    holes,
    local,
    stones,
    tricks,
)
from chasemat.mat.scenery.pen import Site

Drawing = Callable[[Site], None]

# In the singular. Each terrain's own obstacles are found through these words too.
_WORDS: dict[Drawing, str] = {
    stones.boulders: "boulder rock",
    stones.scree: "scree gravel shale pebble",
    stones.rockfall: "rockfall rockslide landslide avalanche",
    stones.spires: "spire crag cliff",
    stones.stalagmites: "stalagmite stalactite",
    stones.standing_stones: "stone menhir monolith obelisk statue grave",
    stones.wall: "wall",
    stones.rubble: "rubble ruin debris brick",
    stones.slabs: "slab flagstone paving",
    stones.pillar: "pillar column",
    stones.bones: "bone skull skeleton corpse",
    holes.gully: "gully gullies ravine trench",
    holes.crevasse: "crevasse chasm gorge",
    holes.fissure: "fissure lava crack rift",
    holes.ditch: "ditch drain gutter sewer moat",
    holes.stream: "stream river brook creek ford canal water flood pond pool puddle",
    holes.pit: "pit trap trapdoor spike shaft",
    holes.sinkholes: "sinkhole hole quicksand mud bog mire",
    holes.sett: "sett burrow warren den",
    holes.anthills: "anthill ant mound nest",
    holes.vents: "vent steam geyser",
    holes.fire: "fire flame blaze burning ember",
    growth.fallen_pine: "pine fir spruce",
    growth.fallen_birch: "birch",
    growth.rotten_log: "log",
    growth.fallen_tree: "tree trunk oak branch timber",
    growth.stumps: "stump",
    growth.roots: "root vine",
    growth.thicket: "thicket bush hedge hedgerow shrub undergrowth",
    growth.bramble: "bramble briar thorn nettle",
    growth.gorse: "gorse",
    growth.reed_bed: "reed bulrush",
    growth.web: "web webbing cobweb spider net",
    growth.haystacks: "haystack hay straw bale",
    growth.fence: "fence railing stile hurdle",
    growth.flock: "sheep flock herd goat",
    clutter.barrels: "barrel keg cask",
    clutter.crates: "crate box chest cargo",
    clutter.fish_cart: "fish",
    clutter.ox_cart: "ox oxen cattle cow",
    clutter.overturned_cart: "cart wagon carriage coach barrow",
    clutter.fruit_stall: "stall fruit market",
    clutter.crowd: "crowd mob people procession parade pilgrim throng beggar shopper demonstration",
    clutter.washing: "washing laundry clothesline",
    clutter.rubbish: "rubbish refuse trash garbage midden junk",
    clutter.ladder: "ladder scaffold scaffolding",
    barriers.portcullis: "portcullis grate grating grille bar",
    barriers.door: "door doorway",
    barriers.gate: "gate gateway padlock",
    barriers.high_wall: "rampart battlement parapet",
    tricks.food: "food ration meat bread cheese sausage steak ham jerky provision bait snack meal lunch",
    tricks.treasure: "treasure gold coin silver copper gp gem jewel loot purse money valuable",
    tricks.grease: "grease oil slick butter lard soap tar",
    tricks.caltrops: "caltrop nail tack",
    tricks.ball_bearings: "bearing marble bead",
    tricks.tripwire: "tripwire wire snare rope cord",
    tricks.smoke: "smoke smokescreen smokestick gas fog mist cloud darkness fume",
    tricks.ice: "ice icy frost sleet",
    local.roof_gap: "gap roof rooftop",
    local.chimneys: "chimney",
    local.loose_tiles: "tile slate shingle",
    local.sludge: "sludge slime sewage muck ooze acid",
    local.rats: "rat mice vermin",
    local.burst_pipe: "pipe valve sluice",
    local.pottery: "pottery pot jar vase urn amphora",
    local.coops: "coop chicken hen poultry geese cage",
    local.carpets: "carpet rug",
    local.dunes: "dune sand",
    local.cacti: "cacti cactus",
    local.scorpions: "scorpion",
    local.snowdrift: "snowdrift drift snow snowbank",
    local.sledge: "sledge sled sleigh",
    afloat.rapids: "rapid whitewater weir waterfall wave surf breaker",
    afloat.sandbar: "sandbar sandbank shoal shallow",
    afloat.log_jam: "logjam jam driftwood dam",
    afloat.reef: "reef coral",
    afloat.wreckage: "wreckage wreck shipwreck flotsam",
    afloat.whirlpools: "whirlpool maelstrom eddy",
}
_DRAWINGS = {word: drawing for drawing, words in _WORDS.items() for word in words.split()}
# A thing, the other words in its name that make it a special kind, and that kind.
_KINDS: tuple[tuple[Drawing, str, Drawing], ...] = (
    (clutter.overturned_cart, "fish", clutter.fish_cart),
    (clutter.overturned_cart, "ox oxen", clutter.ox_cart),
    (clutter.crates, "treasure gold", tricks.treasure),
    (barriers.door, "spike spiked wedged jammed nailed piton", barriers.spiked_door),
    (holes.pit, "door", barriers.spiked_door),
    (stones.wall, "high tall brick city castle garden", barriers.high_wall),
    (tricks.grease, "burning flaming blazing fire lit", tricks.burning_oil),
    (holes.fire, "oil alchemist greek", tricks.burning_oil),
    (holes.stream, "frozen icy", tricks.ice),
    (barriers.portcullis, "sand", afloat.sandbar),
    (afloat.log_jam, "cart wagon traffic", clutter.overturned_cart),
    (afloat.wreckage, "cart wagon carriage", clutter.overturned_cart),
)
_ONE_WORD = re.compile(r"(?<=trap)[ -](?=door)")


def drawing_for(name: str) -> Drawing:
    """Go by the last word that is known, which is mostly the thing itself: stone wall, wall of fire."""
    words = re.findall(r"[a-z]+", _ONE_WORD.sub("", name.casefold()))
    forms = [
        form for word in reversed(words) for form in (word, word.removesuffix("s"), word.removesuffix("es"))
    ]
    # A compound counts by its ending (campfire), unless that is too short to trust (pulpit).
    endings = (form[start:] for form in forms for start in (0, *range(3, len(form) - 3)))
    thing = next((_DRAWINGS[ending] for ending in endings if ending in _DRAWINGS), barriers.barricade)
    kinds = (kind for plain, marks, kind in _KINDS if plain is thing and set(marks.split()) & set(forms))
    return next(kinds, thing)
