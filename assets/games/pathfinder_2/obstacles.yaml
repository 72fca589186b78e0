# The obstacles from which Make one builds a chase in points. Each is written as in a scenario, and `in` says
# where it can turn up. Each has an easier approach and a harder one, which go by different abilities or saves.
# A word of its name picks its drawing, by ../../obstacle-art.yaml. Every terrain needs at least ten.

# The terrains that each word under `in` stands for.
lands:
  town: [city streets, busy streets, city alleys, market]
  roofs: [rooftops]
  sewers: [sewers]
  underground: [dungeon, bumpy floor]
  farmland: [plains, fields, shrubs, low hills]
  woods: [light forest, heavy forest, hilly forest]
  swamp: [swamp]
  heights: [steep hills, mountains, jagged ground]
  desert: [desert]
  snow: [snow]
  river: [river]
  sea: [open sea]

obstacles:
  # Streets and markets
  - name: Fish carts
    in: [town]
    check: Athletics standard to shove through the barrows; Society easy to cut behind the stalls
    text: The morning's catch is underfoot, and every fishwife has a knife and an opinion.
  - name: Funeral procession
    in: [town]
    check: Religion easy to give the right responses; Intimidation hard to part the mourners
    text: Forty mourners fill the street at a slow march, and none of them will be hurried.
  - name: Overturned cart
    in: [town, farmland]
    check: Athletics easy to heave it aside; Acrobatics standard to dive between the wheels
    text: One wheel is still spinning. Turnips roll away in every direction.
  - name: Washing lines
    in: [town, roofs]
    check: Reflex easy to duck each line; Perception standard to spot the gap
    text: Wet sheets hang in ranks, with the lines at just the height of a throat.
  - name: Locked gate
    in: [town, underground]
    check: Thievery easy to pick the padlock; Athletics hard to climb the spikes
    text: The gate has just clanged shut, and its chain is still swinging.
  - name: Toll gate
    in: [town, farmland]
    check: Diplomacy easy to promise payment; Athletics standard to hurdle the bar
    text: The keeper lowers his bar, opens his ledger and slowly licks his pencil.
  - name: Runaway barrels
    in: [town]
    check: Reflex standard to hop over them; Fortitude hard to take them on the shins
    text: A drayman shouts too late, and a week's ale comes bounding down the hill.
  - name: Wedding parade
    in: [town, farmland]
    check: Performance easy to dance along the line; Stealth hard to slip past the aunts
    text: Fiddles, ribbons, and a ring of dancers who want you to join in.
  - name: Mason's scaffolding
    in: [town, roofs]
    check: Acrobatics standard to swing through the poles; Crafting easy to pick the sound planks
    text: Poles and planks climb the wall, tied with rope that was old last year.
  - name: Yard of drying pots
    in: [town]
    check: Acrobatics standard to tiptoe between the pots; Diplomacy easy to shout that you will pay
    text: Three hundred pots are drying in the sun. The potter looks up from the last one.
  - name: Loose geese
    in: [town, farmland]
    check: Nature easy to herd them aside; Intimidation standard to outhiss the gander
    text: The coops have burst, and the geese have been waiting all their lives for this.
  - name: Canal
    in: [town]
    check: Athletics standard to leap from barge to barge; Diplomacy easy to hail a boatman
    text: The bridge is up. Below it, barges slide by on water the colour of soup.
  - name: Carpet seller
    in: [town, desert]
    check: Will easy to ignore the bargain; Deception standard to point out a richer customer
    text: He unrolls his finest across your path, and names a price for dear friends only.
  - name: Angry mob
    in: [town]
    check: Society easy to shout the right slogan; Fortitude hard to wade through the elbows
    text: The price of bread has gone up again, and the whole parish has come out about it.
  - name: Garden wall
    in: [town, farmland]
    check: Athletics standard to boost each other over; Perception easy to find the door in the ivy
    text: Ten feet of old brick, with broken bottles set along the top.
  - name: Tannery fumes
    in: [town, sewers]
    check: Fortitude standard to run on one breath; Medicine easy to mask your face properly
    text: The stink comes round the corner like a thrown bucket.

  # Rooftops
  - name: Gap between roofs
    in: [roofs]
    check: Athletics easy to jump it; Crafting hard to rig a plank
    text: The roof ends. The next one begins four floors above the cobbles, and not very near.
  - name: Loose tiles
    in: [roofs]
    check: Acrobatics standard to ride the slide; Perception easy to follow the nail heads
    text: One tile skates away, and a long moment later it smashes in the street.
  - name: Forest of chimneys
    in: [roofs]
    check: Survival standard to hold your bearing; Fortitude easy to run through the smoke
    text: Every kitchen in the ward is cooking, and all of it comes out here.
  - name: Pigeon coops
    in: [roofs]
    check: Nature easy to keep the birds calm; Reflex hard to dodge the flock
    text: Two hundred prize pigeons turn their heads towards you at once.
  - name: Temple parapet
    in: [roofs]
    check: Religion easy to ask the bell-ringer's leave; Acrobatics standard to edge round the gargoyles
    text: The ledge is one boot wide, and the saints take up most of it.
  - name: Attic door
    in: [roofs]
    check: Thievery easy to slip the latch; Diplomacy hard to talk the lodger round
    text: The only way on is through somebody's bedroom, and somebody is in it.
  - name: Wizard's warded wire
    in: [roofs, underground]
    check: Arcana easy to unpick the ward; Reflex hard to jump between its pulses
    text: A silver thread hums across the way. The moths that touched it are still hanging there.
  - name: Glazier's ladder
    in: [roofs]
    check: Athletics easy to go hand over hand; Will standard to walk it without looking down
    text: It lies flat from gutter to gutter, and it bends in the middle.

  # Sewers and dungeons
  - name: Rusted grating
    in: [sewers, underground]
    check: Athletics standard to bend the bars; Crafting easy to knock out the hinge pins
    text: The bars are as thick as a thumb, and orange with a century of damp.
  - name: River of sludge
    in: [sewers, swamp]
    check: Fortitude easy to wade in; Acrobatics hard to keep to the edge
    text: It is waist deep and faintly warm, and things in it bump against your legs.
  - name: Tide of rats
    in: [sewers, underground]
    check: Intimidation easy to stamp and roar; Nature standard to see where they will part
    text: The floor is moving towards you, and it squeaks.
  - name: Open sluice
    in: [sewers, river]
    check: Crafting easy to crank it shut; Athletics hard to force the current
    text: Somewhere a wheel groans, and a wall of brown water arrives.
  - name: Pocket of foul gas
    in: [sewers, underground, swamp]
    check: Medicine easy to know how long you have; Fortitude standard to hold your breath
    text: The flames shrink and turn blue. Nobody should strike a spark.
  - name: Maze of drains
    in: [sewers]
    check: Survival standard to follow the flow; Society easy to read the sewermen's chalk
    text: Five tunnels, all alike, and each throws back the sound of running feet.
  - name: Smugglers' door
    in: [sewers, underground]
    check: Deception standard to bluff the password; Thievery hard to lift the bar from outside
    text: A slot slides open, and one bloodshot eye asks who sent you.
  - name: Creeping slime
    in: [sewers, underground]
    check: Occultism easy to know what it shuns; Reflex standard to dodge the drips
    text: The ceiling glistens. A rat's skeleton hangs in it, perfectly clean.
  - name: Burst pipe
    in: [sewers]
    check: Crafting easy to wedge the valve shut; Reflex standard to dart between the spurts
    text: It is the outflow of the public baths, and today is the day that they scald the tubs.
  - name: Falling portcullis
    in: [underground, sewers]
    check: Reflex standard to roll under it; Athletics hard to hold it up
    text: Chains rattle in the wall, and the iron teeth start down.
  - name: Spiked pit
    in: [underground]
    check: Athletics standard to leap it; Thievery easy to jam the lid shut
    text: The floor tips away. Whoever found it last is still at the bottom.
  - name: Restless bones
    in: [underground, desert]
    check: Religion easy to bid them lie still; Acrobatics hard to skip through the fingers
    text: The dead lie thick here, and their hands close on whatever passes.
  - name: Whispering statues
    in: [underground]
    check: Will standard to shut out the voices; Occultism easy to answer their riddle
    text: Each stone face knows your name, and something that you would rather forget.
  - name: Curtain of webs
    in: [underground, woods]
    check: Stealth easy to pass without a tremor; Athletics hard to tear through
    text: Grey ropes hang across the way. High above, something shifts its many feet.
  - name: Toppling pillar
    in: [underground]
    check: Crafting easy to judge where it will fall; Reflex standard to sprint beneath it
    text: Dust sifts down, and the column begins, quite slowly, to lean.
  - name: Rune-carved flagstones
    in: [underground]
    check: Arcana easy to read the safe path; Perception hard to follow the worn ones
    text: Every slab bears a letter. Some of the slabs also bear scorch marks.

  # Open country
  - name: Flock of sheep
    in: [farmland, heights]
    check: Nature easy to whistle like a shepherd; Athletics standard to wade through the wool
    text: The lane is sheep from wall to wall, and all of them are coming this way.
  - name: Thorn hedge
    in: [farmland, woods]
    check: Fortitude standard to crash through; Perception easy to find the badgers' gap
    text: It was laid to stop a bull, and it has been growing ever since.
  - name: Flooded ditch
    in: [farmland, swamp]
    check: Athletics easy to vault it; Survival standard to find the cattle crossing
    text: It looks like a strip of lawn, until a frog comes up through it.
  - name: Bull among the cattle
    in: [farmland]
    check: Stealth standard to creep along the fence; Nature easy to stay out of his temper
    text: The cows go on chewing. The one with the ring in its nose does not.
  - name: Grass fire
    in: [farmland]
    check: Survival easy to read the wind; Fortitude hard to run through the flames
    text: A low orange line is crossing the field, with the hares fleeing before it.
  - name: Rabbit warren
    in: [farmland]
    check: Perception easy to see the holes; Acrobatics standard to stumble and roll on
    text: The turf is as hollow as a pie crust, and just right for breaking ankles.
  - name: Ring of standing stones
    in: [farmland, heights, snow]
    check: Occultism easy to go round the proper way; Will hard to walk straight through
    text: Whichever gap you take, you come out facing the way that you came.
  - name: Harvesters' haystacks
    in: [farmland]
    check: Diplomacy easy to ask the way through; Acrobatics standard to tumble over the top
    text: A line of scythes stops swinging, and a line of sunburnt faces frowns.

  # Woods and swamps
  - name: Fallen oak
    in: [woods]
    check: Athletics easy to scramble over; Acrobatics standard to slide underneath
    text: It lies across the path as high as a cottage, with its roots in the air.
  - name: Grasping roots
    in: [woods, swamp]
    check: Reflex standard to keep your feet moving; Nature easy to soothe the old tree
    text: You are almost sure that root was not there when you lifted your foot.
  - name: Hornets' nest
    in: [woods, farmland, swamp]
    check: Stealth easy to ease past; Fortitude hard to bear the stings
    text: A grey paper lantern hangs at head height, and it has begun to hum.
  - name: Poacher's snares
    in: [woods, snow]
    check: Perception easy to spot the wires; Thievery standard to spring them as you go
    text: A sapling stands bent like a bow, and so does the next one.
  - name: Swollen brook
    in: [woods, heights]
    check: Athletics standard to ford it; Survival easy to find the stepping stones
    text: Last night's rain has taken the footbridge, and is coming back for the banks.
  - name: Fairy mist
    in: [woods, swamp]
    check: Will standard to ignore the lights; Performance easy to sing back to them
    text: Small lamps bob between the trees, and somebody laughs just beside your ear.
  - name: Boar's thicket
    in: [woods]
    check: Intimidation standard to face it down; Nature easy to give the piglets room
    text: The bushes grunt. Then they grunt again, much lower.
  - name: Hidden ravine
    in: [woods, heights]
    check: Acrobatics standard to cross on a fallen trunk; Crafting easy to rig a swinging rope
    text: The ferns part, and there is no ground behind them.
  - name: Sucking bog
    in: [swamp]
    check: Survival easy to keep to the tussocks; Athletics hard to haul yourself through
    text: The mud takes your leg to the knee, and asks for the rest.
  - name: Wall of reeds
    in: [swamp, river]
    check: Athletics standard to hack a lane; Nature easy to go where the herons wade
    text: They stand twice your height, and close behind you without a trace.
  - name: Log with eyes
    in: [swamp, river]
    check: Stealth easy to drift by unnoticed; Reflex hard to be gone before it snaps
    text: Several logs lie in the shallows. One of them blinks.
  - name: Cloud of midges
    in: [swamp]
    check: Medicine easy to smear on the right leaves; Fortitude standard to run on without slapping
    text: They are in your eyes, your ears, and every breath that you take.

  # Hills and mountains
  - name: Scree slope
    in: [heights]
    check: Acrobatics standard to surf it; Survival easy to pick the firm line
    text: The whole hillside is loose, and it sets off downhill when you do.
  - name: Rockfall
    in: [heights, underground]
    check: Reflex standard to dodge; Perception easy to hear it in time
    text: A pebble bounces past. Then comes one the size of a loaf.
  - name: Rope bridge over a gorge
    in: [heights]
    check: Will easy to keep walking; Crafting standard to lash the fraying side
    text: Half of the planks are gone, and the wind is working on the others.
  - name: Sheer crag
    in: [heights]
    check: Athletics standard to climb it; Nature easy to follow the goats
    text: The path runs up to a wall of rock, and seems to think that it goes on.
  - name: Scalding vents
    in: [heights]
    check: Nature standard to time the bursts; Fortitude hard to run through the steam
    text: The ground sighs, holds its breath, and screams.
  - name: Pilgrims on the ledge
    in: [heights, desert]
    check: Religion easy to trade blessings; Acrobatics hard to pass on the outside
    text: They are climbing on their knees, in single file, and there are sixty of them.
  - name: Low cloud
    in: [heights, snow]
    check: Survival standard to keep your bearing; Athletics hard to climb out above it
    text: The world turns white. Somewhere close by, it also turns into a drop.

  # Desert
  - name: Towering dune
    in: [desert]
    check: Athletics standard to plough straight up; Survival easy to follow the hard crest
    text: For every two steps that you climb, the sand takes one back.
  - name: Storm of sand
    in: [desert]
    check: Fortitude standard to lean into it; Nature easy to run in its lulls
    text: The horizon turns brown, stands up, and falls on you.
  - name: Bed of scorpions
    in: [desert]
    check: Acrobatics standard to dance across; Medicine easy to know which ones matter
    text: Every flat stone has a tenant, and you have just knocked on all of the doors.
  - name: Pool that is not there
    in: [desert]
    check: Will standard to turn away from it; Arcana easy to see through the shimmer
    text: Palms, shade and blue water lie only a little way off your path.
  - name: Caravan of ox carts
    in: [desert]
    check: Diplomacy easy to beg a way through; Stealth standard to duck under the traces
    text: It is half a mile long, roped nose to tail, and its guards are bored.
  - name: Stand of cacti
    in: [desert]
    check: Reflex standard to twist between the arms; Crafting easy to pad yourself with blankets
    text: The spines are as long as fingers, and each has a small hook at the end.
  - name: Quicksand
    in: [desert, swamp]
    check: Perception easy to see it quiver; Athletics hard to swim for the edge
    text: A hat lies on a patch of very smooth ground.

  # Snow
  - name: Deep snowdrift
    in: [snow]
    check: Athletics standard to break a trail; Crafting easy to tie boughs to your boots
    text: The top of a signpost sticks out of it, pointing helpfully onward.
  - name: Thin ice
    in: [snow]
    check: Acrobatics standard to glide across; Nature easy to tell black ice from white
    text: It creaks, and a crack runs out ahead of you like an eager dog.
  - name: Avalanche
    in: [snow]
    check: Reflex hard to outrun its edge; Survival standard to reach the lee of a rock
    text: There is a soft thump far above, and the mountain begins to pour.
  - name: Hidden crevasse
    in: [snow]
    check: Perception easy to see the sag in the snow; Athletics standard to jump as it opens
    text: A fist-sized hole appears by your boot. It is blue inside, a long way down.
  - name: Driving sleet
    in: [snow, heights]
    check: Fortitude standard to push on; Medicine easy to keep the frost from your fingers
    text: It comes in sideways, and finds every gap in your clothes.
  - name: Tangled dog sledge
    in: [snow]
    check: Nature easy to settle the team; Thievery standard to slip the knots
    text: Twelve dogs, one harness, and a driver who has given up.
  - name: Wolves' den
    in: [snow, woods]
    check: Intimidation standard to look like too much trouble; Stealth easy to pass downwind
    text: Cracked bones litter the ground, and the tracks round them are fresh.

  # River and sea
  - name: Rapids
    in: [river]
    check: Athletics standard to paddle hard; Perception easy to read the smooth tongue
    text: The river narrows, turns white and starts to shout.
  - name: Log jam
    in: [river]
    check: Acrobatics standard to run the logs and drag the boat; Crafting easy to free the key log
    text: A whole summer's timber is wedged from bank to bank, groaning.
  - name: Shifting sandbar
    in: [river, sea]
    check: Nature easy to read the colour of the water; Athletics hard to jump out and push
    text: The chart shows four fathoms here. A gull is standing in it.
  - name: Ferry rope
    in: [river]
    check: Diplomacy easy to have it slackened; Reflex standard to duck as it sweeps the deck
    text: It rises dripping from the water, right across your bows.
  - name: Mill weir
    in: [river]
    check: Will standard to shoot it without flinching; Society easy to know the miller's signal
    text: The river ahead ends in a neat, straight, roaring line.
  - name: Whirlpool
    in: [river, sea]
    check: Survival standard to sling round its rim; Fortitude hard to row until it lets go
    text: A barrel goes round twice, stands on its end, and is gone.
  - name: Fishing nets
    in: [river, sea]
    check: Thievery easy to cut free without stopping; Diplomacy standard to have them hauled in
    text: Corks bob in a long curve ahead, and their owners are already shouting.
  - name: Bank of fog
    in: [river, sea]
    check: Perception standard to steer by ear; Arcana easy to make a needle point north
    text: The bow fades, then the mast, and then the hand before your face.
  - name: Hidden reef
    in: [sea]
    check: Perception easy to call the channel; Crafting hard to patch her as she scrapes
    text: The swell stumbles over something, and shows a row of black teeth.
  - name: Rogue wave
    in: [sea]
    check: Fortitude standard to hang on; Survival easy to meet it head on
    text: One piece of the horizon is higher than the rest, and it is getting closer.
  - name: Sirens' rocks
    in: [sea]
    check: Performance easy to drown them out with a shanty; Will hard to hold your course
    text: Somebody is singing the song that your mother sang, from just beyond the surf.
  - name: Drifting wreckage
    in: [sea]
    check: Athletics easy to fend it off; Religion standard to quiet its drowned crew
    text: Spars and cordage heave on the swell, and a ship's bell tolls among them.
  - name: Blockade rope
    in: [sea]
    check: Deception standard to run up false colours; Society easy to answer the signal flags
    text: Two guard boats hold a cable between them, and one of them is hailing you.
  - name: Serpent's eddy
    in: [sea]
    check: Stealth easy to ship oars and drift; Intimidation hard to beat on the hull
    text: A coil as thick as the mast rolls over, and takes a long time to end.
