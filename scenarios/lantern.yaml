# Chase points, with the party in pursuit. It must draw level before the thief clears the last obstacle.

title: The lantern thief
summary: Through the festival, after the one lamp that must not go out.
notes: >-
  Nix has taken the shrine's lantern, and means to sell it at the docks. She does not know what it keeps asleep.
  If she gets away, the party can still find her buyer, but not before midnight.

rules: points
game: pathfinder 2
level: 3
terrain: busy streets
weather: night

obstacles:
  - name: Lantern parade
    check: Performance standard to dance along the line; Athletics hard to shoulder through
    text: A paper dragon forty feet long is turning the corner, and it has sixty legs.
  - name: Dumpling stall
    check: Acrobatics standard to vault the counter; Diplomacy easy to be waved through the kitchen
    text: Steam, hot oil, and a cook who has already been knocked over once tonight.
    critical_failure: {held: 1}
  - name: Locked gate
    check: Thievery easy to pick the padlock; Athletics hard to climb the spikes
    text: She went between the bars. Nobody else is going to.
    or:
      name: Shrine crowd
      check: Religion easy to lead the responses; Stealth standard to creep behind the altar
      text: The long way round is through evening prayers, which have just reached the silent part.
  - name: Firework smoke
    check: Perception very easy to follow the lantern's glow; Crafting standard to know which fuse goes next
    text: Somebody has dropped a taper in the wrong basket, and the street turns green, then red, then white.
  - name: Washing lines
    points: 2
    check: Reflex very easy to duck each line; Society standard to know the laundry's back door
    text: The whole quarter's festival linen hangs in ranks, at just the height of a throat.
  - name: Canal
    check: Athletics easy to leap from barge to barge; Diplomacy very easy to hail a boatman
    text: A thousand paper boats drift by, each with its candle. One light is moving faster than the rest.
  - name: Stacked crates
    check: Athletics easy to scramble over; Arcana standard to sense the lantern through them
    text: The docks are a maze of tea chests, and a sail is already going up behind them.

figures:
  - {name: Nix, side: fleeing, icon: cutpurse}

  - name: Wren
    side: pursuing
    icon: rogue
    fortitude: +6
    reflex: +11
    will: +8
    skills: {acrobatics: +9, thievery: +11, stealth: +9, performance: +7, athletics: +5, perception: +8}

  - name: Korga
    side: pursuing
    icon: fighter
    fortitude: +10
    reflex: +8
    will: +8
    skills: {athletics: +11, acrobatics: +6, intimidation: +6, perception: +8}

  - name: Ilm
    side: pursuing
    icon: wizard
    fortitude: +6
    reflex: +7
    will: +8
    skills: {arcana: +11, crafting: +9, society: +9, acrobatics: +7, thievery: +7, perception: +6}

  - name: Odo
    side: pursuing
    icon: cleric
    fortitude: +9
    reflex: +6
    will: +11
    skills: {religion: +11, diplomacy: +8, performance: +8, athletics: +6, perception: +9}
