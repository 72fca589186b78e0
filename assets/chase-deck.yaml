# The Chase Deck. Under increment rules, a figure that fails its terrain check draws one of these cards.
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
#                  and `*town` further down repeats it
#
# An effect, a success or a failure holds any of these:
#
#   gain                    increments gained, or lost if negative; 0 is "nothing happens"
#   tightness               open, close or tight, for everyone from now on
#   next_check              a bonus or penalty on the figure's next check
#   opponent_loses_action   yes

# Anywhere

- title: Second wind
  text: Just as your lungs give out, something old and stubborn takes over. The ground begins to fly beneath you.
  effect: {gain: 1}

- title: Like a knife
  text: A stitch slides in under your ribs and twists with every stride. Run through it, or fold in half.
  check: {skill: endurance, dc: 12}
  success: {gain: 1}
  failure: {gain: -1, next_check: -2}

- title: The ground gives way
  text: A crack races ahead of you, and ten feet of solid ground drop into the dark. It is far too late to stop.
  check: {skill: jump, dc: 13, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -2}

- title: Sell the feint
  text: The way splits around a heap of old stone. Throw your whole weight left, and see whether your rival believes it.
  check: {skill: bluff, dc: 13}
  success: {gain: 1, opponent_loses_action: yes}
  failure: {gain: -1}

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

- title: The smugglers' mark
  text: Three notches and a crooked arrow, scratched on a stone. Spot where it points, and you cut the whole corner.
  check: {skill: notice, dc: 14, kind: notice}
  success: {gain: 2}
  failure: {gain: 0}

- title: Head over heels
  text: A loose stone rolls, the world turns upside down, and you have half a heartbeat to make it look deliberate.
  check: {skill: tumble, dc: 12, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}

- title: Blinding grit
  text: A howling gust comes out of nowhere and flings a fistful of grit in your eyes. You run on by ear.
  effect: {next_check: -4}
  keeps_action: yes

- title: Out of the smoke
  text: An abandoned fire rolls thick smoke across the way. Vanish into it, and come out where nobody expects you.
  check: {skill: hide, dc: 13, kind: hide}
  success: {gain: 2}
  failure: {gain: -1}

- title: The wrecked cart
  text: A cart lies on its side, square in your path, one wheel still turning. You put your head down and aim for the middle.
  check: {skill: strength, dc: 12}
  success: {gain: 1}
  failure: {gain: -1}

- title: Let sleeping things lie
  text: That was not a heap of old furs. It opens one yellow eye, then three more, and you take the long way round.
  effect: {gain: -1}

- title: You know this place
  text: That leaning stone with the carved face! You have seen it in a dream, and you remember exactly what comes next.
  effect: {next_check: +4}
  keeps_action: yes

- title: Snake!
  text: The rope lying in your path rears up and spreads its hood. You had no idea that you could move this fast.
  effect: {gain: 1, next_check: -2}

- title: One rotten plank
  text: A deep trench cuts across the way. Somebody bridged it with a single plank, a very long time ago.
  check: {skill: balance, dc: 11, kind: maneuver}
  success: {gain: 1}
  failure: {gain: -1}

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
  terrains: &town [city streets, busy streets, city alleys]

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
  terrains: *underground

- title: A wall of skulls
  text: You clip a corner of the ossuary, and ten thousand bones come down like surf, half choking the passage.
  effect: {tightness: tight, gain: -1}
  terrains: *underground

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
