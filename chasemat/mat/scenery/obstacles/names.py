"""Which drawing an obstacle's name calls for."""

import re
from collections.abc import Callable

from chasemat.mat.scenery.obstacles import clutter, growth, holes, stones
from chasemat.mat.scenery.obstacles.site import Site

Drawing = Callable[[Site], None]

# In the singular. Each terrain's own obstacles are found through these words too.
_WORDS: dict[Drawing, str] = {
    stones.boulders: "boulder rock",
    stones.scree: "scree gravel shale pebble",
    stones.rockfall: "rockfall rockslide landslide avalanche",
    stones.spires: "spire crag cliff",
    stones.stalagmites: "stalagmite stalactite",
    stones.standing_stones: "stone menhir monolith obelisk statue grave",
    stones.wall: "wall rampart",
    stones.rubble: "rubble ruin debris brick",
    stones.slabs: "slab flagstone paving",
    stones.pillar: "pillar column",
    stones.bones: "bone skull skeleton corpse",
    holes.gully: "gully gullies ravine trench",
    holes.crevasse: "crevasse chasm gorge ice",
    holes.fissure: "fissure lava crack rift",
    holes.ditch: "ditch drain gutter sewer moat",
    holes.stream: "stream river brook creek ford canal water flood pond pool puddle",
    holes.pit: "pit trap trapdoor spike shaft",
    holes.sinkholes: "sinkhole hole quicksand mud bog mire",
    holes.sett: "sett burrow warren den",
    holes.anthills: "anthill ant mound nest",
    holes.vents: "vent steam geyser smoke gas",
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
    growth.web: "web cobweb spider net",
    growth.haystacks: "haystack hay straw bale",
    growth.fence: "fence railing stile hurdle",
    growth.flock: "sheep flock herd goat",
    clutter.barrels: "barrel keg cask",
    clutter.crates: "crate box chest cargo",
    clutter.fish_cart: "fish",
    clutter.ox_cart: "ox oxen cattle cow",
    clutter.overturned_cart: "cart wagon carriage coach barrow",
    clutter.fruit_stall: "stall fruit market",
    clutter.crowd: "crowd mob people procession parade pilgrim",
    clutter.washing: "washing laundry clothesline",
    clutter.rubbish: "rubbish refuse trash garbage midden junk",
    clutter.ladder: "ladder scaffold scaffolding",
    clutter.portcullis: "portcullis grate grille bar",
    clutter.door: "door gate doorway gateway",
}
_DRAWINGS = {word: drawing for drawing, words in _WORDS.items() for word in words.split()}
_PHRASES: dict[str, Drawing] = {"fish cart": clutter.fish_cart, "ox cart": clutter.ox_cart}


def drawing_for(name: str) -> Drawing:
    """Go by the last word that is known, which is mostly the thing itself: stone wall, wall of fire."""
    words = re.findall(r"[a-z]+", name.casefold())
    for phrase, drawing in _PHRASES.items():
        if phrase in " ".join(words):
            return drawing
    for word in reversed(words):
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            # A compound counts by its ending (campfire), unless that is too short to trust (pulpit).
            for ending in (form, *(form[start:] for start in range(3, len(form) - 3))):
                if ending in _DRAWINGS:
                    return _DRAWINGS[ending]
    return clutter.barricade
