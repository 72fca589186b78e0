# The Chase Deck. Under increment rules, a figure that fails its terrain check draws one of these cards.
# Under dash rules a complication is one, and each point of gain is 10 feet.
#
# To make your own deck, copy this file next to your scenario, change the cards, and name the copy in the
# scenario:   deck: my-deck.yaml
#
# A card has a title, a text to read aloud, and either an `effect` or a `check` with a `success` and a
# `failure`. Either side can draw it, so write it for pursuer and quarry alike.
#
#   check          skill, dc, and a kind for the terrain's modifier: maneuver, hide, notice or plain
#   keeps_action   yes: the figure still acts this turn. Otherwise the card takes its action
#   terrains       where the card can turn up; leave it out for anywhere. `&town [...]` names a list,
#                  and `*town` further down repeats it. A list in quotes, like `*ground`, can be part of another
#
# An effect, a success or a failure holds any of these:
#
#   gain                    increments gained, or lost if negative; 0 is "nothing happens"
#   tightness               open, close or tight, for everyone from now on
#   next_check              a bonus or penalty on the figure's next check
#   opponent_loses_action   yes

# Nearly anywhere

- title: Second wind
  text: Just as your lungs give out, something old and stubborn takes over. The ground begins to fly beneath you.
  effect: {gain: 1}
  terrains: [&ground "plains, fields, shrubs, low hills, steep hills, mountains, jagged ground, light forest,
               heavy forest, hilly forest, swamp, city streets, busy streets, city alleys, dungeon, bumpy floor,
               desert", market, rooftops, sewers, snow]

- title: Like a knife
  text: A stitch slides in under your ribs and twists with every stride. Run through it, or fold in half.
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [*ground, market, rooftops, sewers, snow]

- title: The ground gives way
  text: A crack races ahead of you, and ten feet of solid ground drop into the dark. It is far too late to stop.
  check: {skill: jump, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [*ground, sewers, snow]

- title: Sell the feint
  text: The way splits around a heap of old stone. Throw your whole weight left, and see whether your rival believes it.
  check: {skill: bluff, dc: 13}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: [*ground, market, sewers, snow]

- title: A storm of wings
  text: A hundred black, shrieking things burst up all around you, wheel once, and pour straight into your rival's face.
  effect: {opponent_loses_action: yes}
  keeps_action: yes

- title: Somebody's snare
  text: Whoever strung that wire was hoping for a smaller supper. It glints once, ankle high, two strides ahead.
  check: {skill: notice, dc: 11, kind: notice}
  success: {gain: 0}
  failure: {gain: -2}
  keeps_action: yes
  terrains: [*ground, sewers, snow]

- title: The smugglers' mark
  text: Three notches and a crooked arrow, scratched on a stone. Spot where it points, and you cut the whole corner.
  check: {skill: notice, dc: 14, kind: notice}
  success: {gain: 2}
  failure: {gain: 0}
  terrains: [*ground, market, rooftops, sewers, snow, river]

- title: Head over heels
  text: A loose stone rolls, the world turns upside down, and you have half a heartbeat to make it look deliberate.
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, market, rooftops, sewers, snow]

- title: Blinding grit
  text: A howling gust comes out of nowhere and flings a fistful of grit in your eyes. You run on by ear.
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [*ground, market, rooftops]

- title: Out of the smoke
  text: An abandoned fire rolls thick smoke across the way. Vanish into it, and come out where nobody expects you.
  check: {skill: hide, dc: 13, kind: hide}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [*ground, market, snow]

- title: The wrecked cart
  text: A cart lies on its side, square in your path, one wheel still turning. You put your head down and aim for the middle.
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, market, snow]

- title: Let sleeping things lie
  text: That was not a heap of old furs. It opens one yellow eye, then three more, and you take the long way round.
  effect: {gain: -1}
  terrains: [*ground, sewers, snow]

- title: You know this place
  text: That leaning stone with the carved face! You have seen it in a dream, and you remember exactly what comes next.
  effect: {next_check: +4}
  keeps_action: yes
  terrains: [*ground, market, rooftops, sewers, snow, river]

- title: Snake!
  text: The rope lying in your path rears up and spreads its hood. You had no idea that you could move this fast.
  effect: {gain: 1, next_check: -2}
  terrains: [*ground, market, sewers]

- title: One rotten plank
  text: A deep trench cuts across the way. Somebody bridged it with a single plank, a very long time ago.
  check: {skill: balance, dc: 11, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, sewers, snow]

- title: Look out behind you!
  text: You point, wide-eyed, and scream. It is the oldest trick in the world, and there is a reason why it has lasted.
  check: {skill: bluff, dc: 12}
  success: {opponent_loses_action: yes}
  failure: {next_check: -2}
  keeps_action: yes

# Town

- title: Runaway barrels
  text: A brewer's rope snaps, and a dozen barrels of best ale come bounding down the cobbles to meet you.
  check: {skill: jump, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: &town [city streets, busy streets, city alleys, market]

- title: Make way for the duke!
  text: A funeral fills the street from wall to wall, all plumes and drums. Only a voice of real authority will part it.
  check: {skill: bluff, dc: 13}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: *town

- title: Through the kitchen
  text: In at the stable door, past a screaming cook, and out on the wide temple square with a goose feather in your teeth.
  effect: {tightness: open, gain: 1}
  terrains: *town

- title: The masons' ramp
  text: Scaffolding zigzags up the side of a half-built tower. From the top, it is one straight run over everybody's heads.
  check: {skill: climb, dc: 15, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *town

- title: Mind below!
  text: A shutter bangs open overhead. The warning comes a moment after the bucket.
  effect: {gain: -1}
  keeps_action: yes
  terrains: *town

# Underground

- title: Falling portcullis
  text: Chains roar in the walls, and a ton of rusty iron starts down ahead of you. The gap is shrinking fast.
  check: {skill: tumble, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: &underground [dungeon, bumpy floor]

- title: Click
  text: One slab sinks an inch under your weight. All along the wall, little stone mouths begin to open.
  check: {skill: notice, dc: 11, kind: notice}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: *underground

- title: Hall of dead kings
  text: You burst into a hall so vast that light cannot find its walls. Forty stone kings watch you hit your stride.
  effect: {tightness: open, gain: 1}
  terrains: *underground

- title: The black stair
  text: The steps go down into ice-cold water and come up again, far off. Something pale turns over in between.
  check: {skill: swim, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [dungeon, bumpy floor, sewers]

- title: A wall of skulls
  text: You clip a corner of the ossuary, and ten thousand bones come down like surf, half choking the passage.
  effect: {tightness: tight, gain: -1}
  terrains: [dungeon, bumpy floor, sewers]

# Open country

- title: Stampede
  text: The ground drums, and wild horses pour past on every side, going your way. Grab a mane or find their stride!
  check: {skill: ride, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &country [plains, fields, shrubs, low hills]

- title: The bull objects
  text: He is the size of a hay wagon, this is his grass, and he has already lowered his horns.
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: *country

- title: Grass fire
  text: The wind turns and a line of flame sweeps in, herding everyone into a gully. Hold your breath and go.
  check: {skill: endurance, dc: 12}
  success: {tightness: close, gain: 1}
  failure: {tightness: close, gain: -1}
  terrains: *country

- title: The old king's road
  text: Paving rings under the turf. You have struck a forgotten highway, and it runs as straight as a spear.
  effect: {tightness: open, gain: 1}
  keeps_action: yes
  terrains: *country

- title: A sea of sheep
  text: Three hundred sheep close around you like a warm, stupid tide. The shepherd waves.
  effect: {gain: -1}
  terrains: *country

# Heights

- title: Ride the scree
  text: The whole slope lets go and starts downhill with you on top. Stay upright, and nothing alive is faster.
  check: {skill: balance, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: &heights [steep hills, mountains, jagged ground]

- title: The goat's way
  text: The trail winds off in long, lazy bends. A goat looks you in the eye and goes straight up the rock.
  check: {skill: climb, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *heights

- title: A giant's idea of fun
  text: Laughter booms from the crags, and a boulder bursts on the path beside your rival. You get a round of applause.
  effect: {opponent_loses_action: yes, next_check: +2}
  keeps_action: yes
  terrains: *heights

- title: The howling ledge
  text: The path shrinks to a shelf above the clouds, and the wind gets both hands on you and pulls.
  check: {skill: strength, dc: 11}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: *heights

# Woods

- title: Timber!
  text: A dead oak groans and leans across the trail, slowly at first. You can just make it underneath. Probably.
  check: {skill: tumble, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &woods [light forest, heavy forest, hilly forest]

- title: Curtains of silk
  text: Grey webs as thick as rope hang from trunk to trunk. High in the branches, something feels you arrive.
  check: {skill: strength, dc: 13}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: *woods

- title: The fairy ring
  text: You cross a circle of toadstools, hear one bar of wild music, and land in a glade a long way further on.
  effect: {tightness: open, gain: 2}
  terrains: *woods

- title: Under the ferns
  text: A deer run tunnels away through ferns as tall as a house. Slip in quietly, and your rival is left guessing.
  check: {skill: hide, dc: 14, kind: hide}
  success: {gain: 1, next_check: +2}
  failure: {gain: -1}
  terrains: *woods

# Swamp

- title: That is not a log
  text: Five logs lie across the channel like stepping stones. The third one blinks.
  check: {skill: jump, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [swamp]

- title: The hungry mire
  text: The bright green lawn turns out to be a skin on bottomless mud. It has you by the legs, and it means to keep you.
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [swamp]

- title: Corpse candles
  text: Pale flames kindle, one by one, along a sunken causeway. Tonight, for reasons of their own, they are telling the truth.
  effect: {tightness: close, gain: 1}
  keeps_action: yes
  terrains: [swamp]

# The wilds

- title: Flood water
  text: The stream ahead is brown, roaring and full of branches. Strike out hard, and the current will do the running for you.
  check: {skill: swim, dc: 13}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &wilds [plains, fields, shrubs, low hills, steep hills, mountains, jagged ground,
                    light forest, heavy forest, hilly forest, swamp]

- title: Hornets
  text: Something papery crunches beneath you, and the air begins to hum. They would all like a word.
  effect: {gain: -1, next_check: -2}
  keeps_action: yes
  terrains: *wilds

# Market

- title: Stop, thief!
  text: You point at your rival and bellow it. Forty stallholders, every one of them robbed this week, look up.
  check: {skill: bluff, dc: 13}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: [market]

- title: A sack of pepper
  text: Somebody's elbow finds the spice stall, and the air turns red. Get through it on one breath.
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [market]

- title: Under the tables
  text: The cloth sellers' trestles run end to end for fifty yards, and their wares hang down to the ground.
  check: {skill: hide, dc: 13, kind: hide}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [market]

- title: For you, a special price
  text: A carpet dealer has you by the sleeve. He has tea, he has all day, and he has a grip like a mooring line.
  check: {skill: strength, dc: 11}
  success: {gain: 0}
  failure: {gain: -1}
  keeps_action: yes
  terrains: [market]

- title: The geese are out
  text: A pen goes over, and thirty geese survey the square for somebody to blame. They settle on your rival.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [market]

- title: The closing bell
  text: Down come the awnings and away roll the barrows. All at once there is room to run.
  effect: {tightness: open, gain: 1}
  terrains: [market]

# Rooftops

- title: Five floors of nothing
  text: The roof ends. The next begins on the far side of a street, and the people down there look very small.
  check: {skill: jump, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [rooftops]

- title: Along the ridge
  text: The ridge is as wide as your hand and as straight as a rule. The safe way, by the gutters, is twice as long.
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: The slates let go
  text: One slate slides, then its neighbours, then the whole side of the roof, with you for a passenger.
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [rooftops]

- title: Skylight
  text: That patch of roof is a little too shiny. Under it, a family of nine is sitting down to supper.
  check: {skill: notice, dc: 12, kind: notice}
  success: {gain: 0}
  failure: {gain: -2}
  keeps_action: yes
  terrains: [rooftops]

- title: The washing line
  text: It slopes down across the courtyard to just where you want to be. It has only ever had to carry shirts.
  check: {skill: strength, dc: 12}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: A forest of chimneys
  text: Stacks crowd in on every side, all of them smoking. Step behind one, and you could be behind any.
  check: {skill: hide, dc: 12, kind: hide}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: [rooftops]

- title: The temple leads
  text: You drop onto an acre of flat, grey lead. The bells strike up beside you, as if to start a race.
  effect: {tightness: open, gain: 1}
  terrains: [rooftops]

- title: A lead drainpipe
  text: The next house is two storeys taller. Its drainpipe is held to the wall by three nails and habit.
  check: {skill: climb, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: The gargoyle obliges
  text: You reach for a stone claw. It closes on your wrist, swings you over the gap, and goes back to being stone.
  effect: {gain: 1, next_check: +2}
  terrains: [rooftops]

- title: In by the attic
  text: In at one window, over a poet's bed and out at the other. He calls after you for a rhyme for "burglar".
  effect: {gain: 1}
  keeps_action: yes
  terrains: [rooftops]

- title: Soot
  text: A sweep's brush pops out of the chimney beside you, and a whole winter's soot comes with it.
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [rooftops]

- title: Rotten thatch
  text: Your leg goes through to the hip. Somebody underneath begins hitting it with a broom.
  effect: {gain: -1}
  terrains: [rooftops]

- title: The weathercock
  text: You swing round the spire by its iron rooster, and leave it spinning at just the height of your rival's chin.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [rooftops]

# Sewers

- title: The sluices open
  text: A gong sounds far up the tunnel, and the rats all start to climb. Here comes the whole city's bathwater.
  check: {skill: swim, dc: 13}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [sewers]

- title: Bad air
  text: The flame of your light shrinks and turns green. Whatever you do for the next forty paces, do not breathe.
  check: {skill: endurance, dc: 13}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [sewers]

- title: A carpet of rats
  text: The walkway ahead is furry, and it is moving. It parts for you, and closes again round your rival's ankles.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [sewers]

- title: The slick ledge
  text: The path narrows to one course of bricks, green with slime. You have seen what is in the channel.
  check: {skill: balance, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [sewers]

- title: A suspiciously clean tunnel
  text: No muck, no moss, not one rat. A helmet hangs in the air ahead of you, turning slowly.
  check: {skill: notice, dc: 13, kind: notice}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [sewers]

- title: The great cistern
  text: The pipe lets you out among a thousand pillars, on a dry causeway that runs straight across the water.
  effect: {tightness: open, gain: 1}
  terrains: [sewers]

- title: Up the rungs
  text: Iron rungs lead to an overflow that cuts off the whole bend. About half of them are still rungs.
  check: {skill: climb, dc: 12, kind: maneuver}
  success: {tightness: tight, gain: 1}
  failure: {gain: -1}
  terrains: [sewers]

# Desert

- title: A wall of sand
  text: The horizon turns brown, stands up, and falls on you. Cover your mouth and keep walking straight.
  check: {skill: endurance, dc: 13}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: [desert]

- title: Down the dune
  text: The crest breaks away under you, and two hundred feet of hot sand begin to pour. Ride it down.
  check: {skill: balance, dc: 12, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [desert]

- title: Mirage
  text: There are palms ahead, and blue water, and a road. At least one of the three is really there.
  check: {skill: notice, dc: 13, kind: notice}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [desert]

- title: The salt pan
  text: The sand gives way to a white floor, as hard and flat as a table, from here to the edge of the sky.
  effect: {tightness: open, gain: 1}
  keeps_action: yes
  terrains: [desert]

- title: A stray camel
  text: It is saddled, it is going your way, and it has hated you from the moment that it saw you.
  check: {skill: ride, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [desert]

- title: Something under the sand
  text: A long ripple crosses the dune against the wind. It pauses, listens, and turns towards your rival.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [desert]

# Snow

- title: The lake sings
  text: That flat white meadow is a lake, and every step sends a long note through it. Straight over is much the shortest way.
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [snow]

- title: Up to the waist
  text: The crust holds, and holds, and then does not. There is nothing for it but to plough.
  check: {skill: strength, dc: 12}
  success: {gain: 0}
  failure: {gain: -1}
  terrains: [snow]

- title: Whiteout
  text: Ground and sky turn the same colour, and your own tracks fill as you leave them. You could be anywhere.
  check: {skill: hide, dc: 12, kind: hide}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: [snow]

- title: A woodcutter's sledge
  text: It stands at the top of a long, long slope. You can find out how it steers on the way down.
  check: {skill: ride, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [snow]

- title: The laden fir
  text: You slap the trunk in passing. The tree thinks it over, and drops a cartload of snow on your rival.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [snow]

- title: Numb
  text: The wind finds the sweat inside your clothes. Your feet have begun to feel like somebody else's.
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [snow]

- title: Swept clean
  text: The gale has scoured this ridge down to frozen turf. It is like taking off a pair of iron boots.
  effect: {tightness: open, gain: 1}
  terrains: [snow]

# On the water

- title: A fair current
  text: The water darkens, smooths, and takes hold of you. For once it is going exactly where you are.
  effect: {gain: 1}
  terrains: &afloat [river, open sea]

- title: Rocks awash
  text: One patch of water ahead is a different shape from the rest. Is it only the wind?
  check: {skill: notice, dc: 12, kind: notice}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: *afloat

- title: Shipping water
  text: A wave comes aboard and makes itself at home. Bail, and go on bailing.
  check: {skill: endurance, dc: 12}
  success: {gain: 0}
  failure: {gain: -1, next_check: -2}
  keeps_action: yes
  terrains: *afloat

- title: Put your backs into it
  text: Somebody starts up an old hauling song, much too fast. See whether you can keep to it.
  check: {skill: strength, dc: 13}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *afloat

- title: Overboard!
  text: One lurch, and you are looking at the hull from underneath. A rope's end is sliding away through the water.
  check: {skill: swim, dc: 12}
  success: {gain: 0}
  failure: {gain: -2}
  terrains: *afloat

- title: A bank of fog
  text: It lies on the water like a dropped fleece. Slip inside, make no sound, and change your course.
  check: {skill: hide, dc: 13, kind: hide}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: *afloat

- title: Somebody's nets
  text: A line of corks bobs across your bow. The fishermen are already shouting, and they know some remarkable words.
  effect: {gain: -1}
  terrains: *afloat

- title: Hard over
  text: A drifting tree rolls up dead ahead, roots and all. Throw your weight out and shave past it.
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: *afloat

- title: Shoal water!
  text: You make a great show of steering round nothing at all. Will your rival dare to hold a straight course?
  check: {skill: bluff, dc: 13}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: *afloat

- title: Singing
  text: A voice rises from the water, sweet and cold, and it knows your rival's name.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: *afloat

- title: A sprung plank
  text: Something cracks below your feet, and a little fountain starts to play. You stop it with a sock, for now.
  effect: {next_check: -4}
  keeps_action: yes
  terrains: *afloat

# River

- title: White water
  text: The banks close in, the river drops, and the roar swallows every word. There is one good line through.
  check: {skill: balance, dc: 14, kind: maneuver}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -2}
  terrains: [river]

- title: Low bridge
  text: It was built by people who did not own boats. Go over the top while yours goes under, and meet it on the far side.
  check: {skill: jump, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [river]

- title: The ferry rope
  text: It rises dripping from the river, from bank to bank, at just about the height of your neck.
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [river]

- title: The mill race
  text: You shoot down a stone chute, miss the wheel by a coat of paint, and are spat out well downstream.
  effect: {gain: 2, next_check: -2}
  terrains: [river]

- title: Aground
  text: With a long, soft hiss, the river turns out to be four inches deep. Everybody out and push.
  check: {skill: strength, dc: 12}
  success: {gain: 0}
  failure: {gain: -2}
  terrains: [river]

- title: The broad reach
  text: The banks fall back, and a mile of shining water opens out with nothing on it but a heron.
  effect: {tightness: open, gain: 1}
  keeps_action: yes
  terrains: [river]

# Open sea

- title: Squall
  text: A black line races over the water. Anyone with sense would shorten sail; hang on to the sheet instead.
  check: {skill: strength, dc: 14}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [open sea]

- title: The ninth wave
  text: The horizon has risen, and it is still rising. Catch this one right, and it will carry you for half a mile.
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [open sea]

- title: Fouled aloft
  text: A line has jammed at the masthead, which is drawing great circles on the sky. Up you go.
  check: {skill: climb, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [open sea]

- title: Becalmed
  text: The sail sighs and hangs like washing. Over there, you can see the wind that your rival is using.
  effect: {gain: -1}
  terrains: [open sea]

- title: A whale breaches
  text: Sixty tons of joy leave the sea, hang for a moment, and come down right beside your rival.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [open sea]

- title: Dolphins
  text: They fall in under your bow, all grinning, and show you where the fast water runs.
  effect: {next_check: +4}
  keeps_action: yes
  terrains: [open sea]

- title: Through the skerries
  text: Black rocks stand up all round, with the swell booming between them. One of these channels has a far end.
  check: {skill: notice, dc: 14, kind: notice}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: [open sea]

- title: An arm from below
  text: It is as thick as the mast and lined with suckers, and it is feeling its way along the deck.
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [open sea]

- title: The trade wind
  text: The clouds draw off, the canvas fills, and there is nothing but blue between you and tomorrow.
  effect: {tightness: open, gain: 1}
  terrains: [open sea]
