# The ready-made ways of each terrain, in the order in which a chase comes to them.
#
# A "short cut" saves about two thirds of a round's running, and has two of its terrain's obstacles. A "gamble"
# saves a whole round, and has one ready-made obstacle that may stop a figure. "cover" is a little longer than
# the main route, and sight is poor there.
plains:
  - {name: Down the dry gully, kind: short cut, terrain: jagged ground}
  - {name: Through the long grass, kind: cover, terrain: shrubs}
dungeon:
  - {name: Through the old crypt, kind: short cut, terrain: bumpy floor}
  - {name: Down the drain, kind: cover, terrain: sewers}
  - {name: Through the cells, kind: gamble, terrain: dungeon, obstacle: Locked gate}
bumpy floor:
  - {name: Across the chasm, kind: short cut, terrain: jagged ground}
  - {name: Along the black stream, kind: cover, terrain: sewers}
fields:
  - {name: Across the water meadow, kind: short cut, terrain: swamp}
  - {name: Through the copse, kind: cover, terrain: light forest}
  - {name: Through the walled orchard, kind: gamble, terrain: shrubs, obstacle: High wall}
shrubs:
  - {name: Over the rocks, kind: short cut, terrain: jagged ground}
  - {name: Through the birches, kind: cover, terrain: light forest}
low hills:
  - {name: Over the top, kind: short cut, terrain: steep hills}
  - {name: Along the wooded valley, kind: cover, terrain: hilly forest}
steep hills:
  - {name: Down the scree, kind: short cut, terrain: jagged ground}
  - {name: Through the pines, kind: cover, terrain: hilly forest}
mountains:
  - {name: Along the goat track, kind: short cut, terrain: steep hills}
  - {name: Through the cave, kind: cover, terrain: bumpy floor}
  - {name: Across the glacier, kind: gamble, terrain: snow, obstacle: Ice}
jagged ground:
  - {name: Along the ridge, kind: short cut, terrain: mountains}
  - {name: Through the lava tube, kind: cover, terrain: bumpy floor}
light forest:
  - {name: Across the bog, kind: short cut, terrain: swamp}
  - {name: Into the deep wood, kind: cover, terrain: heavy forest}
heavy forest:
  - {name: Along the deer path, kind: short cut, terrain: light forest}
  - {name: Round by the mire, kind: cover, terrain: swamp}
  - {name: Through the spiders' hollow, kind: gamble, terrain: heavy forest, obstacle: Web}
hilly forest:
  - {name: Over the crag, kind: short cut, terrain: steep hills}
  - {name: Down the ravine, kind: cover, terrain: heavy forest}
swamp:
  - {name: Over the tussocks, kind: short cut, terrain: swamp}
  - {name: Among the drowned trees, kind: cover, terrain: heavy forest}
city streets:
  - {name: Over the roofs, kind: short cut, terrain: rooftops}
  - {name: Down the alleys, kind: cover, terrain: city alleys}
  - {name: Through the tanner's yard, kind: gamble, terrain: city alleys, obstacle: Locked gate}
busy streets:
  - {name: Over the roofs, kind: short cut, terrain: rooftops}
  - {name: Through the market, kind: cover, terrain: market}
  - {name: Across the temple square, kind: gamble, terrain: city streets, obstacle: Crowd}
city alleys:
  - {name: Over the roofs, kind: short cut, terrain: rooftops}
  - {name: Down the sewer, kind: cover, terrain: sewers}
  - {name: Through a back garden, kind: gamble, terrain: city alleys, obstacle: High wall}
market:
  - {name: Over the awnings, kind: short cut, terrain: rooftops}
  - {name: Behind the stalls, kind: cover, terrain: city alleys}
rooftops:
  - {name: Down to the street, kind: short cut, terrain: busy streets}
  - {name: Through the attics, kind: cover, terrain: dungeon}
  - {name: Across the bell tower, kind: gamble, terrain: rooftops, obstacle: Gap between roofs}
sewers:
  - {name: Up through the street, kind: short cut, terrain: city streets}
  - {name: Along the overflow, kind: cover, terrain: sewers}
  - {name: Through the cellars, kind: gamble, terrain: dungeon, obstacle: Locked gate}
desert:
  - {name: Over the great dune, kind: short cut, terrain: desert}
  - {name: Along the canyon, kind: cover, terrain: jagged ground}
snow:
  - {name: Over the ridge, kind: short cut, terrain: mountains}
  - {name: Through the firs, kind: cover, terrain: heavy forest}
  - {name: Across the frozen lake, kind: gamble, terrain: snow, obstacle: Ice}
river:
  - {name: Down the rapids, kind: short cut, terrain: river}
  - {name: Through the reeds, kind: cover, terrain: swamp}
open sea:
  - {name: Inside the reef, kind: short cut, terrain: open sea}
  - {name: Behind the island, kind: cover, terrain: river}
