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
#   needs          what a figure must have to draw it: mind, instinct (any mind at all), beast, mindless, hands,
#                  no hands, ground (it does not fly), feet (it neither flies nor rides), flight, mount, or small
#
# An effect, a success or a failure holds any of these:
#
#   gain                    increments gained, or lost if negative; 0 is "nothing happens"
#   tightness               open, close or tight, for everyone from now on
#   next_check              a bonus or penalty on the figure's next check
#   opponent_loses_action   yes
#   thrown                  yes: a rider comes off its mount

# Nearly anywhere

- title: Second wind
  text: Just as your lungs give out, something old and stubborn takes over. The ground begins to fly beneath you.
  needs: [instinct, feet]
  effect: {gain: 1}
  terrains: [&ground "plains, fields, shrubs, low hills, steep hills, mountains, jagged ground, light forest,
               heavy forest, hilly forest, swamp, city streets, busy streets, city alleys, dungeon, bumpy floor,
               desert", market, rooftops, sewers, snow]

- title: Like a knife
  text: A stitch slides in under your ribs and twists with every stride. Run through it, or fold in half.
  needs: [instinct, feet]
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [*ground, market, rooftops, sewers, snow]

- title: The ground gives way
  text: A crack races ahead of you, and ten feet of solid ground drop into the dark. It is far too late to stop.
  needs: [ground]
  check: {skill: jump, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [*ground, sewers, snow]

- title: Sell the feint
  text: The way splits around a heap of old stone. Throw your whole weight left, and see whether your rival believes it.
  needs: [instinct, ground]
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
  needs: [ground]
  check: {skill: notice, dc: 11, kind: notice}
  success: {gain: 0}
  failure: {gain: -2}
  keeps_action: yes
  terrains: [*ground, sewers, snow]

- title: The smugglers' mark
  text: Three notches and a crooked arrow, scratched on a stone. Spot where it points, and you cut the whole corner.
  needs: [mind, ground]
  check: {skill: notice, dc: 14, kind: notice}
  success: {gain: 2}
  failure: {gain: 0}
  terrains: [*ground, market, rooftops, sewers, snow, river]

- title: Head over heels
  text: A loose stone rolls, the world turns upside down, and you have half a heartbeat to make it look deliberate.
  needs: [feet]
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, market, rooftops, sewers, snow]

- title: Blinding grit
  text: A howling gust comes out of nowhere and flings a fistful of grit in your eyes. You run on by ear.
  needs: [instinct, ground]
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [*ground, market, rooftops]

- title: Out of the smoke
  text: An abandoned fire rolls thick smoke across the way. Vanish into it, and come out where nobody expects you.
  needs: [instinct]
  check: {skill: hide, dc: 13, kind: hide}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [*ground, market, snow]

- title: The wrecked cart
  text: A cart lies on its side, square in your path, one wheel still turning. You put your head down and aim for the middle.
  needs: [ground]
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, market, snow]

- title: Let sleeping things lie
  text: That was not a heap of old furs. It opens one yellow eye, then three more, and you take the long way round.
  needs: [instinct, ground]
  effect: {gain: -1}
  terrains: [*ground, sewers, snow]

- title: You know this place
  text: That leaning stone with the carved face! You have seen it in a dream, and you remember exactly what comes next.
  needs: [mind]
  effect: {next_check: +4}
  keeps_action: yes
  terrains: [*ground, market, rooftops, sewers, snow, river]

- title: Snake!
  text: The rope lying in your path rears up and spreads its hood. You had no idea that you could move this fast.
  needs: [instinct, ground]
  effect: {gain: 1, next_check: -2}
  terrains: [*ground, market, sewers]

- title: One rotten plank
  text: A deep trench cuts across the way. Somebody bridged it with a single plank, a very long time ago.
  needs: [ground]
  check: {skill: balance, dc: 11, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*ground, sewers, snow]

- title: Look out behind you!
  text: You point, wide-eyed, and scream. It is the oldest trick in the world, and there is a reason why it has lasted.
  needs: [mind, hands]
  check: {skill: bluff, dc: 12}
  success: {opponent_loses_action: yes}
  failure: {next_check: -2}
  keeps_action: yes

# Town

- title: Runaway barrels
  text: A brewer's rope snaps, and a dozen barrels of best ale come bounding down the cobbles to meet you.
  needs: [ground]
  check: {skill: jump, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: &town [city streets, busy streets, city alleys, market]

- title: Make way for the duke!
  text: A funeral fills the street from wall to wall, all plumes and drums. Only a voice of real authority will part it.
  needs: [mind, ground]
  check: {skill: bluff, dc: 13}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: *town

- title: Through the kitchen
  text: In at the stable door, past a screaming cook, and out on the wide temple square with a goose feather in your teeth.
  needs: [feet, small]
  effect: {tightness: open, gain: 1}
  terrains: *town

- title: The masons' ramp
  text: Scaffolding zigzags up the side of a half-built tower. From the top, it is one straight run over everybody's heads.
  needs: [feet, small]
  check: {skill: climb, dc: 15, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *town

- title: Mind below!
  text: A shutter bangs open overhead. The warning comes a moment after the bucket.
  needs: [ground]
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
  needs: [ground]
  check: {skill: notice, dc: 11, kind: notice}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: *underground

- title: Hall of dead kings
  text: You burst into a hall so vast that light cannot find its walls. Forty stone kings watch you hit your stride.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  terrains: *underground

- title: The black stair
  text: The steps go down into ice-cold water and come up again, far off. Something pale turns over in between.
  needs: [ground]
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
  needs: [mind, hands, feet]
  check: {skill: ride, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &country [plains, fields, shrubs, low hills]

- title: The bull objects
  text: He is the size of a hay wagon, this is his grass, and he has already lowered his horns.
  needs: [ground]
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: *country

- title: Grass fire
  text: The wind turns and a line of flame sweeps in, herding everyone into a gully. Hold your breath and go.
  needs: [instinct, ground]
  check: {skill: endurance, dc: 12}
  success: {tightness: close, gain: 1}
  failure: {tightness: close, gain: -1}
  terrains: *country

- title: The old king's road
  text: Paving rings under the turf. You have struck a forgotten highway, and it runs as straight as a spear.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  keeps_action: yes
  terrains: *country

- title: A sea of sheep
  text: Three hundred sheep close around you like a warm, stupid tide. The shepherd waves.
  needs: [ground]
  effect: {gain: -1}
  terrains: *country

# Heights

- title: Ride the scree
  text: The whole slope lets go and starts downhill with you on top. Stay upright, and nothing alive is faster.
  needs: [ground]
  check: {skill: balance, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: &heights [steep hills, mountains, jagged ground]

- title: The goat's way
  text: The trail winds off in long, lazy bends. A goat looks you in the eye and goes straight up the rock.
  needs: [feet]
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
  needs: [ground]
  check: {skill: strength, dc: 11}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: *heights

# Woods

- title: Timber!
  text: A dead oak groans and leans across the trail, slowly at first. You can just make it underneath. Probably.
  needs: [ground]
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
  needs: [ground]
  effect: {tightness: open, gain: 2}
  terrains: *woods

- title: Under the ferns
  text: A deer run tunnels away through ferns as tall as a house. Slip in quietly, and your rival is left guessing.
  needs: [instinct, ground]
  check: {skill: hide, dc: 14, kind: hide}
  success: {gain: 1, next_check: +2}
  failure: {gain: -1}
  terrains: *woods

# Swamp

- title: That is not a log
  text: Five logs lie across the channel like stepping stones. The third one blinks.
  needs: [ground]
  check: {skill: jump, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [swamp]

- title: The hungry mire
  text: The bright green lawn turns out to be a skin on bottomless mud. It has you by the legs, and it means to keep you.
  needs: [ground]
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [swamp]

- title: Corpse candles
  text: Pale flames kindle, one by one, along a sunken causeway. Tonight, for reasons of their own, they are telling the truth.
  needs: [instinct, ground]
  effect: {tightness: close, gain: 1}
  keeps_action: yes
  terrains: [swamp]

# The wilds

- title: Flood water
  text: The stream ahead is brown, roaring and full of branches. Strike out hard, and the current will do the running for you.
  needs: [ground]
  check: {skill: swim, dc: 13}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &wilds [plains, fields, shrubs, low hills, steep hills, mountains, jagged ground,
                    light forest, heavy forest, hilly forest, swamp]

- title: Hornets
  text: Something papery crunches beneath you, and the air begins to hum. They would all like a word.
  needs: [instinct, ground]
  effect: {gain: -1, next_check: -2}
  keeps_action: yes
  terrains: *wilds

# Market

- title: Stop, thief!
  text: You point at your rival and bellow it. Forty stallholders, every one of them robbed this week, look up.
  needs: [mind, hands, ground]
  check: {skill: bluff, dc: 13}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}
  terrains: [market]

- title: A sack of pepper
  text: Somebody's elbow finds the spice stall, and the air turns red. Get through it on one breath.
  needs: [instinct, ground]
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [market]

- title: Under the tables
  text: The cloth sellers' trestles run end to end for fifty yards, and their wares hang down to the ground.
  needs: [instinct, feet, small]
  check: {skill: hide, dc: 13, kind: hide}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [market]

- title: For you, a special price
  text: A carpet dealer has you by the sleeve. He has tea, he has all day, and he has a grip like a mooring line.
  needs: [mind, hands, feet]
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
  needs: [ground]
  effect: {tightness: open, gain: 1}
  terrains: [market]

# Rooftops

- title: Five floors of nothing
  text: The roof ends. The next begins on the far side of a street, and the people down there look very small.
  needs: [ground]
  check: {skill: jump, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [rooftops]

- title: Along the ridge
  text: The ridge is as wide as your hand and as straight as a rule. The safe way, by the gutters, is twice as long.
  needs: [hands, feet, small]
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: The slates let go
  text: One slate slides, then its neighbours, then the whole side of the roof, with you for a passenger.
  needs: [ground]
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [rooftops]

- title: Skylight
  text: That patch of roof is a little too shiny. Under it, a family of nine is sitting down to supper.
  needs: [ground]
  check: {skill: notice, dc: 12, kind: notice}
  success: {gain: 0}
  failure: {gain: -2}
  keeps_action: yes
  terrains: [rooftops]

- title: The washing line
  text: It slopes down across the courtyard to just where you want to be. It has only ever had to carry shirts.
  needs: [hands, feet, small]
  check: {skill: strength, dc: 12}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: A forest of chimneys
  text: Stacks crowd in on every side, all of them smoking. Step behind one, and you could be behind any.
  needs: [instinct, ground]
  check: {skill: hide, dc: 12, kind: hide}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: [rooftops]

- title: The temple leads
  text: You drop onto an acre of flat, grey lead. The bells strike up beside you, as if to start a race.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  terrains: [rooftops]

- title: A lead drainpipe
  text: The next house is two storeys taller. Its drainpipe is held to the wall by three nails and habit.
  needs: [hands, feet, small]
  check: {skill: climb, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [rooftops]

- title: The gargoyle obliges
  text: You reach for a stone claw. It closes on your wrist, swings you over the gap, and goes back to being stone.
  needs: [hands, feet]
  effect: {gain: 1, next_check: +2}
  terrains: [rooftops]

- title: In by the attic
  text: In at one window, over a poet's bed and out at the other. He calls after you for a rhyme for "burglar".
  needs: [feet, small]
  effect: {gain: 1}
  keeps_action: yes
  terrains: [rooftops]

- title: Soot
  text: A sweep's brush pops out of the chimney beside you, and a whole winter's soot comes with it.
  needs: [ground]
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [rooftops]

- title: Rotten thatch
  text: Your leg goes through to the hip. Somebody underneath begins hitting it with a broom.
  needs: [feet]
  effect: {gain: -1}
  terrains: [rooftops]

- title: The weathercock
  text: You swing round the spire by its iron rooster, and leave it spinning at just the height of your rival's chin.
  needs: [hands, feet]
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [rooftops]

# Sewers

- title: The sluices open
  text: A gong sounds far up the tunnel, and the rats all start to climb. Here comes the whole city's bathwater.
  needs: [ground]
  check: {skill: swim, dc: 13}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [sewers]

- title: Bad air
  text: The flame of your light shrinks and turns green. Whatever you do for the next forty paces, do not breathe.
  needs: [mind, hands]
  check: {skill: endurance, dc: 13}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [sewers]

- title: A carpet of rats
  text: The walkway ahead is furry, and it is moving. It parts for you, and closes again round your rival's ankles.
  needs: [ground]
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [sewers]

- title: The slick ledge
  text: The path narrows to one course of bricks, green with slime. You have seen what is in the channel.
  needs: [ground]
  check: {skill: balance, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [sewers]

- title: A suspiciously clean tunnel
  text: No muck, no moss, not one rat. A helmet hangs in the air ahead of you, turning slowly.
  needs: [instinct]
  check: {skill: notice, dc: 13, kind: notice}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [sewers]

- title: The great cistern
  text: The pipe lets you out among a thousand pillars, on a dry causeway that runs straight across the water.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  terrains: [sewers]

- title: Up the rungs
  text: Iron rungs lead to an overflow that cuts off the whole bend. About half of them are still rungs.
  needs: [hands, feet]
  check: {skill: climb, dc: 12, kind: maneuver}
  success: {tightness: tight, gain: 1}
  failure: {gain: -1}
  terrains: [sewers]

# Desert

- title: A wall of sand
  text: The horizon turns brown, stands up, and falls on you. Cover your mouth and keep walking straight.
  needs: [instinct, ground]
  check: {skill: endurance, dc: 13}
  success: {tightness: tight, gain: 1}
  failure: {tightness: tight, gain: -1}
  terrains: [desert]

- title: Down the dune
  text: The crest breaks away under you, and two hundred feet of hot sand begin to pour. Ride it down.
  needs: [ground]
  check: {skill: balance, dc: 12, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [desert]

- title: Mirage
  text: There are palms ahead, and blue water, and a road. At least one of the three is really there.
  needs: [instinct]
  check: {skill: notice, dc: 13, kind: notice}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}
  terrains: [desert]

- title: The salt pan
  text: The sand gives way to a white floor, as hard and flat as a table, from here to the edge of the sky.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  keeps_action: yes
  terrains: [desert]

- title: A stray camel
  text: It is saddled, it is going your way, and it has hated you from the moment that it saw you.
  needs: [mind, hands, feet]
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
  needs: [ground]
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [snow]

- title: Up to the waist
  text: The crust holds, and holds, and then does not. There is nothing for it but to plough.
  needs: [feet]
  check: {skill: strength, dc: 12}
  success: {gain: 0}
  failure: {gain: -1}
  terrains: [snow]

- title: Whiteout
  text: Ground and sky turn the same colour, and your own tracks fill as you leave them. You could be anywhere.
  needs: [instinct, ground]
  check: {skill: hide, dc: 12, kind: hide}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: [snow]

- title: A woodcutter's sledge
  text: It stands at the top of a long, long slope. You can find out how it steers on the way down.
  needs: [mind, hands, feet]
  check: {skill: ride, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [snow]

- title: The laden fir
  text: You slap the trunk in passing. The tree thinks it over, and drops a cartload of snow on your rival.
  needs: [hands, ground]
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [snow]

- title: Numb
  text: The wind finds the sweat inside your clothes. Your feet have begun to feel like somebody else's.
  needs: [mind, hands, ground]
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [snow]

- title: Swept clean
  text: The gale has scoured this ridge down to frozen turf. It is like taking off a pair of iron boots.
  needs: [ground]
  effect: {tightness: open, gain: 1}
  terrains: [snow]

# On the water

- title: A fair current
  text: The water darkens, smooths, and takes hold of you. For once it is going exactly where you are.
  needs: [ground]
  effect: {gain: 1}
  terrains: &afloat [river, open sea]

- title: Rocks awash
  text: One patch of water ahead is a different shape from the rest. Is it only the wind?
  needs: [instinct, ground]
  check: {skill: notice, dc: 12, kind: notice}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: *afloat

- title: Shipping water
  text: A wave comes aboard and makes itself at home. Bail, and go on bailing.
  needs: [mind, hands, feet]
  check: {skill: endurance, dc: 12}
  success: {gain: 0}
  failure: {gain: -1, next_check: -2}
  keeps_action: yes
  terrains: *afloat

- title: Put your backs into it
  text: Somebody starts up an old hauling song, much too fast. See whether you can keep to it.
  needs: [mind, hands, feet]
  check: {skill: strength, dc: 13}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *afloat

- title: Overboard!
  text: One lurch, and you are looking at the hull from underneath. A rope's end is sliding away through the water.
  needs: [mind, hands, feet]
  check: {skill: swim, dc: 12}
  success: {gain: 0}
  failure: {gain: -2}
  terrains: *afloat

- title: A bank of fog
  text: It lies on the water like a dropped fleece. Slip inside, make no sound, and change your course.
  needs: [instinct]
  check: {skill: hide, dc: 13, kind: hide}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: *afloat

- title: Somebody's nets
  text: A line of corks bobs across your bow. The fishermen are already shouting, and they know some remarkable words.
  needs: [mind, hands, feet]
  effect: {gain: -1}
  terrains: *afloat

- title: Hard over
  text: A drifting tree rolls up dead ahead, roots and all. Throw your weight out and shave past it.
  needs: [mind, hands, feet]
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: *afloat

- title: Shoal water!
  text: You make a great show of steering round nothing at all. Will your rival dare to hold a straight course?
  needs: [mind, hands, feet]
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
  needs: [mind, hands, feet]
  effect: {next_check: -4}
  keeps_action: yes
  terrains: *afloat

# River

- title: White water
  text: The banks close in, the river drops, and the roar swallows every word. There is one good line through.
  needs: [ground]
  check: {skill: balance, dc: 14, kind: maneuver}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -2}
  terrains: [river]

- title: Low bridge
  text: It was built by people who did not own boats. Go over the top while yours goes under, and meet it on the far side.
  needs: [mind, hands, feet]
  check: {skill: jump, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [river]

- title: The ferry rope
  text: It rises dripping from the river, from bank to bank, at just about the height of your neck.
  needs: [ground]
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [river]

- title: The mill race
  text: You shoot down a stone chute, miss the wheel by a coat of paint, and are spat out well downstream.
  needs: [ground]
  effect: {gain: 2, next_check: -2}
  terrains: [river]

- title: Aground
  text: With a long, soft hiss, the river turns out to be four inches deep. Everybody out and push.
  needs: [mind, hands, feet]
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
  needs: [mind, hands, feet]
  check: {skill: strength, dc: 14}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [open sea]

- title: The ninth wave
  text: The horizon has risen, and it is still rising. Catch this one right, and it will carry you for half a mile.
  needs: [ground]
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [open sea]

- title: Fouled aloft
  text: A line has jammed at the masthead, which is drawing great circles on the sky. Up you go.
  needs: [mind, hands, feet]
  check: {skill: climb, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [open sea]

- title: Becalmed
  text: The sail sighs and hangs like washing. Over there, you can see the wind that your rival is using.
  needs: [mind, hands, feet]
  effect: {gain: -1}
  terrains: [open sea]

- title: A whale breaches
  text: Sixty tons of joy leave the sea, hang for a moment, and come down right beside your rival.
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: [open sea]

- title: Dolphins
  text: They fall in under your bow, all grinning, and show you where the fast water runs.
  needs: [mind, hands, feet]
  effect: {next_check: +4}
  keeps_action: yes
  terrains: [open sea]

- title: Through the skerries
  text: Black rocks stand up all round, with the swell booming between them. One of these channels has a far end.
  needs: [instinct, ground]
  check: {skill: notice, dc: 14, kind: notice}
  success: {tightness: tight, gain: 2}
  failure: {tightness: tight, gain: -1}
  terrains: [open sea]

- title: An arm from below
  text: It is as thick as the mast and lined with suckers, and it is feeling its way along the deck.
  needs: [mind, hands, feet]
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: [open sea]

- title: The trade wind
  text: The clouds draw off, the canvas fills, and there is nothing but blue between you and tomorrow.
  needs: [mind, hands, feet]
  effect: {tightness: open, gain: 1}
  terrains: [open sea]

# For fliers

- title: Rising air
  text: Warm air comes up under you like a hand. For a while, flying is no work at all.
  needs: [flight]
  effect: {gain: 1}
  terrains: [&sky "plains, fields, shrubs, low hills, steep hills, mountains, jagged ground, light forest,
               heavy forest, hilly forest, swamp, city streets, busy streets, city alleys, market, rooftops,
               desert, snow, river, open sea"]

- title: Headwind
  text: The wind swings round and leans on you. Down below, the same patch of the world refuses to go by.
  needs: [flight]
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}
  terrains: [*sky]

- title: Downdraught
  text: The air drops away, and you go with it. Pull out late enough, and the fall turns into speed.
  needs: [flight]
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -2}
  terrains: [*sky]

- title: Mobbed
  text: A dozen small, furious birds decide that this is their sky, and they take turns to tell you so.
  needs: [flight]
  effect: {gain: -1}
  keeps_action: yes
  terrains: [*sky]

- title: Low cloud
  text: A grey rag of cloud trails across your course. Nobody can say where you will come out of it.
  needs: [flight]
  check: {skill: hide, dc: 12, kind: hide}
  success: {gain: 1, next_check: +2}
  failure: {gain: -1}
  terrains: [*sky]

- title: A hiss of hail
  text: The sky rattles, and ice comes at you sideways. There is no shelter up here.
  needs: [flight]
  effect: {next_check: -4}
  keeps_action: yes
  terrains: [*sky]

- title: Low roof
  text: The ceiling slants down to meet the floor, and leaves a slot. Go through it flat, or go round.
  needs: [flight]
  check: {skill: tumble, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: &roofed [dungeon, bumpy floor, sewers]

- title: Hanging chains
  text: Rusty chains dangle from the vault, each with a hook on the end. They are very hard to see in the dark.
  needs: [flight]
  check: {skill: notice, dc: 12, kind: notice}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: *roofed

- title: The deep breathes out
  text: A long, cold draught comes up from somewhere far below, and it is going your way.
  needs: [flight]
  effect: {gain: 1}
  terrains: *roofed

- title: The roost
  text: You brush the ceiling, and the ceiling wakes up. It is made of bats.
  needs: [flight]
  effect: {gain: -1}
  keeps_action: yes
  terrains: *roofed

- title: A shaft overhead
  text: An old air shaft opens above you. It is narrow and black, and it may cut off the whole bend.
  needs: [flight]
  check: {skill: balance, dc: 13, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: *roofed

- title: Dust from the vault
  text: Your passing shakes down a century of dust, and most of it lands on your rival.
  needs: [flight]
  effect: {opponent_loses_action: yes}
  keeps_action: yes
  terrains: *roofed

- title: As the crow flies
  text: The way below makes a long, patient loop. You see no reason to.
  needs: [flight]
  effect: {gain: 1}

- title: A hard turn
  text: The way doubles back without warning. Stand on one side in the air, and haul yourself round.
  needs: [flight]
  check: {skill: balance, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}

- title: Rough air
  text: The air is full of lumps here, and you find every one of them.
  needs: [flight]
  effect: {next_check: -2}
  keeps_action: yes

# For riders

- title: The girth slips
  text: The saddle begins a slow journey round your mount's ribs, and it is taking you along.
  needs: [mount]
  check: {skill: ride, dc: 10}
  success: {gain: 0}
  failure: {thrown: yes}

- title: Its blood is up
  text: Your mount has worked out that this is a race, and it has no intention of losing.
  needs: [mount]
  effect: {gain: 1}

- title: A mind of its own
  text: You want to go left. Your mount has given the matter some thought, and prefers right.
  needs: [mount]
  check: {skill: ride, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}

- title: One creature
  text: For a few strides you cannot tell where you end and your mount begins. It knows what you want before you do.
  needs: [mount]
  effect: {next_check: +4}
  keeps_action: yes

- title: Lost stirrup
  text: Your foot comes free, and the iron swings about, rapping you on the ankle.
  needs: [mount]
  effect: {next_check: -2}
  keeps_action: yes

- title: Spooked
  text: Something white flaps at the edge of the way. Your mount goes straight up, and you have a moment to decide whether to go too.
  needs: [mount, ground]
  check: {skill: ride, dc: 12}
  success: {gain: 0}
  failure: {thrown: yes}
  terrains: [*ground, market, snow]

- title: Take it at a gallop
  text: The way is barred, chest high, and there is no telling what lies beyond. Sit tight and ask for everything.
  needs: [mount, ground]
  check: {skill: ride, dc: 14, kind: maneuver}
  success: {gain: 2}
  failure: {gain: -1}
  terrains: [*ground, market, snow]

# For beasts

- title: On the wind
  text: One breath tells you everything, from who is near to which way is clear.
  needs: [beast]
  check: {skill: notice, dc: 11, kind: notice}
  success: {gain: 1}
  failure: {gain: 0}
  keeps_action: yes

- title: Something dead
  text: A smell crosses your path, so rich and so ripe that for a moment nothing else matters.
  needs: [beast]
  effect: {gain: -1}

- title: Wild with it
  text: Your blood is roaring, and there is nothing left in the world but speed.
  needs: [beast]
  effect: {gain: 1, next_check: -2}

- title: Something bigger
  text: A larger thing than you has passed this way, and not long ago. Every part of you wants to be elsewhere.
  needs: [beast]
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}

# For the mindless

- title: Never tiring
  text: Anything that could feel would have slowed by now. You go on exactly as you began.
  needs: [mindless]
  effect: {gain: 1}

- title: The straight way
  text: Something is in the way. It does not occur to you to go round it.
  needs: [mindless]
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}

- title: A piece comes off
  text: Part of you snags, stretches and stays behind. The rest of you does not notice.
  needs: [mindless]
  effect: {next_check: -2}
  keeps_action: yes

- title: A moment's blank
  text: Whatever drives you flickers. You drift, pointing at nothing, until it takes hold again.
  needs: [mindless]
  effect: {gain: -1}

- title: Horrible to see
  text: Your rival gets a good look at you, and at once regrets it.
  needs: [mindless]
  effect: {opponent_loses_action: yes}
  keeps_action: yes

- title: The wrong thing
  text: Something else moves nearby, and for a while it has the whole of your attention.
  needs: [mindless]
  check: {skill: notice, dc: 10, kind: notice}
  success: {gain: 0}
  failure: {gain: -2}

# For swimmers

- title: A drift net
  text: A wall of knotted cord hangs in the water ahead, and there is one ragged hole in it.
  needs: [no hands, ground]
  check: {skill: swim, dc: 12}
  success: {gain: 1}
  failure: {gain: -2}
  terrains: *afloat

- title: The cold layer
  text: A little way down, a band of cold water is sliding along much faster than the rest.
  needs: [no hands, ground]
  effect: {gain: 1}
  terrains: *afloat

- title: Weed
  text: Long green ribbons close round you, gently, from every side.
  needs: [no hands, ground]
  check: {skill: strength, dc: 11}
  success: {gain: 0}
  failure: {gain: -1}
  terrains: *afloat
