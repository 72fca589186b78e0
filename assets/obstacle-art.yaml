# Which picture an obstacle gets from its name. Each drawing is the function of that name in
# chasemat/mat/scenery/obstacles/. A name with none of these words is drawn as a barricade.

# The words that call for each drawing, in the singular. Each terrain's own obstacles are found through them too.
words:
  # stones.py
  boulders: boulder rock
  scree: scree gravel shale pebble
  rockfall: rockfall rockslide landslide avalanche
  spires: spire crag cliff
  stalagmites: stalagmite stalactite
  standing_stones: stone menhir monolith obelisk statue grave
  wall: wall
  rubble: rubble ruin debris brick
  slabs: slab flagstone paving
  pillar: pillar column
  bones: bone skull skeleton corpse
  # holes.py
  gully: gully gullies ravine trench
  crevasse: crevasse chasm gorge
  fissure: fissure lava crack rift
  ditch: ditch drain gutter sewer moat
  stream: stream river brook creek ford canal water flood pond pool puddle
  pit: pit trap trapdoor spike shaft
  sinkholes: sinkhole hole quicksand mud bog mire
  sett: sett burrow warren den
  anthills: anthill ant mound nest
  vents: vent steam geyser
  fire: fire flame blaze burning ember
  # growth.py
  fallen_pine: pine fir spruce
  fallen_birch: birch
  rotten_log: log
  fallen_tree: tree trunk oak branch timber
  stumps: stump
  roots: root vine
  thicket: thicket bush hedge hedgerow shrub undergrowth
  bramble: bramble briar thorn nettle
  gorse: gorse
  reed_bed: reed bulrush
  web: web webbing cobweb spider net
  haystacks: haystack hay straw bale
  fence: fence railing stile hurdle
  flock: sheep flock herd goat
  # clutter.py
  barrels: barrel keg cask
  crates: crate box chest cargo
  fish_cart: fish
  ox_cart: ox oxen cattle cow
  overturned_cart: cart wagon carriage coach barrow
  fruit_stall: stall fruit market
  crowd: crowd mob people procession parade pilgrim throng beggar shopper demonstration
  washing: washing laundry clothesline
  rubbish: rubbish refuse trash garbage midden junk
  ladder: ladder scaffold scaffolding
  # barriers.py
  portcullis: portcullis grate grating grille bar
  door: door doorway
  gate: gate gateway padlock
  high_wall: rampart battlement parapet
  # tricks.py
  food: food ration meat bread cheese sausage steak ham jerky provision bait snack meal lunch
  treasure: treasure gold coin silver copper gp gem jewel loot purse money valuable
  grease: grease oil slick butter lard soap tar
  caltrops: caltrop nail tack
  ball_bearings: bearing marble bead
  tripwire: tripwire wire snare rope cord
  smoke: smoke smokescreen smokestick gas fog mist cloud darkness fume
  ice: ice icy frost sleet
  # local.py
  roof_gap: gap roof rooftop
  chimneys: chimney
  loose_tiles: tile slate shingle
  sludge: sludge slime sewage muck ooze acid
  rats: rat mice vermin
  burst_pipe: pipe valve sluice
  pottery: pottery pot jar vase urn amphora
  coops: coop chicken hen poultry geese cage
  carpets: carpet rug
  dunes: dune sand
  cacti: cacti cactus
  scorpions: scorpion
  snowdrift: snowdrift drift snow snowbank
  sledge: sledge sled sleigh
  # afloat.py
  rapids: rapid whitewater weir waterfall wave surf breaker
  sandbar: sandbar sandbank shoal shallow
  log_jam: logjam jam driftwood dam
  reef: reef coral
  wreckage: wreckage wreck shipwreck flotsam
  whirlpools: whirlpool maelstrom eddy

# For some drawings, the special kinds of the thing, and the other words in a name that make it that kind.
kinds:
  overturned_cart: {fish_cart: fish, ox_cart: ox oxen}
  crates: {treasure: treasure gold}
  door: {spiked_door: spike spiked wedged jammed nailed piton}
  pit: {spiked_door: door}
  wall: {high_wall: high tall brick city castle garden}
  grease: {burning_oil: burning flaming blazing fire lit}
  fire: {burning_oil: oil alchemist greek}
  stream: {ice: frozen icy}
  portcullis: {sandbar: sand}
  log_jam: {overturned_cart: cart wagon traffic}
  wreckage: {overturned_cart: cart wagon carriage}

# These lie in or on the ground, so they cast no shadow.
flat: [burning_oil, crevasse, ditch, fissure, grease, gully, ice, pit, rapids, roof_gap, sandbar,
       sinkholes, sludge, stream, whirlpools]

# These lie in one heap, and not from side to side of the road. The second lot do so only if they were dropped.
loose: [food, treasure, caltrops, ball_bearings]
piled: [barrels, bones, burning_oil, crates, grease, pottery, rubbish, rubble, smoke]

# The colour of the rock in the terrains where it is not plain grey.
stones:
  bumpy floor: 0xB0A4B8
  steep hills: 0xBCAE92
  mountains: 0xB0B8C8
  jagged ground: 0xD08A60
  desert: 0xDCB484
  snow: 0xB0B8C8
