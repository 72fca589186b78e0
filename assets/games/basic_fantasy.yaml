title: Basic Fantasy
blurb: "Movement 40' a round, five saves, 1-in-6"
place: 2
like: old-school
rate: round
check_hint: Open doors 1-in-6, Climb 80% or save vs paralysis

# From each level up, in the order of `save_names`.
save_tables:
  fighter: {0: [13, 14, 15, 16, 18], 1: [12, 13, 14, 15, 17], 2: [11, 12, 14, 15, 16], 4: [11, 11, 13, 14, 15], 6: [10, 11, 12, 14, 15], 8: [9, 10, 12, 13, 14], 10: [9, 9, 11, 12, 13], 12: [8, 9, 10, 12, 13], 14: [7, 8, 10, 11, 12], 16: [7, 7, 9, 10, 11], 18: [6, 7, 8, 10, 11], 20: [5, 6, 8, 9, 10]}
  cleric: {0: [11, 12, 14, 16, 15], 2: [10, 11, 13, 15, 14], 4: [9, 10, 13, 15, 14], 6: [9, 10, 12, 14, 13], 8: [8, 9, 12, 14, 13], 10: [8, 9, 11, 13, 12], 12: [7, 8, 11, 13, 12], 14: [7, 8, 10, 12, 11], 16: [6, 7, 10, 12, 11], 18: [6, 7, 9, 11, 10], 20: [5, 6, 9, 11, 10]}
  magic-user: {0: [13, 14, 13, 16, 15], 2: [13, 14, 13, 15, 14], 4: [12, 13, 12, 15, 13], 6: [12, 12, 11, 14, 13], 8: [11, 11, 10, 14, 12], 10: [11, 10, 9, 13, 11], 12: [10, 10, 9, 13, 11], 14: [10, 9, 8, 12, 10], 16: [9, 8, 7, 12, 9], 18: [9, 7, 6, 11, 9], 20: [8, 6, 5, 11, 8]}
  thief: {0: [13, 14, 13, 16, 15], 2: [12, 14, 12, 15, 14], 4: [11, 13, 12, 14, 13], 6: [11, 13, 11, 13, 13], 8: [10, 12, 11, 12, 12], 10: [9, 12, 10, 11, 11], 12: [9, 10, 10, 10, 11], 14: [8, 10, 9, 9, 10], 16: [7, 9, 9, 8, 9], 18: [7, 9, 8, 7, 9], 20: [6, 8, 8, 6, 8]}

# The goblin, orc, ogre, troll, zombie, wolf, hound and bear were checked against copies of the core rules' stat blocks.
# The other monsters were not. The people are our own, with the game's racial bonuses in their saves.
figures:
  - {name: Fighter, movement: 30' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 7, ac: 16, str: 16, dex: 11, con: 13, int: 9, wis: 10, cha: 11}
  - {name: Magic-user, movement: 40' per round, body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 3, ac: 11, str: 8, dex: 12, con: 10, int: 16, wis: 11, cha: 10}
  - {name: Cleric, movement: 30' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 16, spells_save: 15, hp: 5, ac: 15, str: 12, dex: 9, con: 12, int: 10, wis: 16, cha: 12}
  - {name: Thief, movement: 40' per round, body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 4, ac: 15, str: 10, dex: 16, con: 10, int: 12, wis: 9, cha: 12, skills: [climb 80%, hide 10%]}
  - {name: Dwarf, movement: 20' per round, body_save: 8, wands_save: 9, paralysis_save: 10, speed_save: 12, spells_save: 13, hp: 8, ac: 16, str: 15, dex: 9, con: 15, int: 10, wis: 11, cha: 8}
  - {name: Elf, movement: 40' per round, body_save: 12, wands_save: 11, paralysis_save: 13, speed_save: 15, spells_save: 15, hp: 5, ac: 14, str: 13, dex: 14, con: 9, int: 13, wis: 10, cha: 11, skills: [notice 3-in-6]}
  - {name: Halfling, movement: 30' per round, body_save: 9, wands_save: 10, paralysis_save: 9, speed_save: 13, spells_save: 11, hp: 4, ac: 14, str: 9, dex: 15, con: 12, int: 10, wis: 11, cha: 12, skills: [hide 70%, climb 80%]}
  - {name: Cutpurse, movement: 40' per round, body_save: 13, wands_save: 14, paralysis_save: 13, speed_save: 16, spells_save: 15, hp: 3, ac: 13, morale: 6, dex: 14, skills: [climb 80%, hide 10%]}
  - {name: Guard, movement: 30' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 4, ac: 14, morale: 8}
  - {name: Bandit, movement: 40' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 4, ac: 13, morale: 8}
  - {name: Cultist, movement: 40' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 16, spells_save: 15, hp: 4, ac: 11, morale: 10}
  - {name: Goblin, movement: 20' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 3, ac: 14, morale: 7}
  - {name: Orc, movement: 30' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 4, ac: 14, morale: 8}
  - {name: Ogre, movement: 30' per round, body_save: 11, wands_save: 11, paralysis_save: 13, speed_save: 14, spells_save: 15, hp: 19, ac: 15, morale: 10, str: 18}
  - {name: Troll, movement: 40' per round, body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 14, spells_save: 15, hp: 27, ac: 16, morale: 10, str: 18}
  - {name: Skeleton, movement: 40' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 4, ac: 13, morale: 12, tireless: yes}
  - {name: Zombie, movement: 20' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 12, morale: 12, tireless: yes}
  - {name: Wolf, movement: 60' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 13, morale: 8, skills: [track 4-in-6, notice 3-in-6]}
  - {name: Hound, movement: 50' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 5, ac: 14, morale: 9, skills: [track 5-in-6, notice 3-in-6]}
  - {name: Bear, movement: 40' per round, body_save: 11, wands_save: 11, paralysis_save: 13, speed_save: 14, spells_save: 15, hp: 18, ac: 14, morale: 7, str: 18, skills: [track 3-in-6]}
  - {name: Giant spider, movement: 40' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 13, morale: 7, skills: [hide 4-in-6, climb 6-in-6]}
  - {name: Horse, movement: 80' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 13, morale: 7}
  - {name: Rider, movement: 80' per round, body_save: 12, wands_save: 13, paralysis_save: 14, speed_save: 15, spells_save: 17, hp: 4, ac: 14, morale: 9}
  - {name: Young dragon, movement: 80' per round, body_save: 10, wands_save: 11, paralysis_save: 12, speed_save: 14, spells_save: 15, hp: 27, ac: 17, morale: 8, str: 18, flies: yes}
  - {name: Mule, movement: 40' per round, body_save: 11, wands_save: 12, paralysis_save: 14, speed_save: 15, spells_save: 16, hp: 9, ac: 13, morale: 8}

obstacles:
  - {like: Rations}
  - {like: Gold}
  - {like: Spiked door, check: Open doors 1-in-6}
  - {like: Burning oil, check: Save vs breath, failure: {damage: 1d8, stop: yes}}
  - {like: Caltrops, check: Save vs death}
  - {like: Web, check: Save vs paralysis}
  - {like: Overturned cart, check: Climb 3-in-6}
  - {like: Ball bearings, name: Marbles, check: Save vs death}
  - {like: Grease, check: Save vs death}
  - {like: Tripwire, check: Notice 2-in-6}
  - {like: Smoke, check: Save vs poison}
  - {like: Locked gate, check: Open doors 1-in-6 or Climb 2-in-6}
  - {like: Gap between roofs, check: Save vs death}
  - {like: High wall, check: Climb 2-in-6}
  - {like: Crowd, check: Save vs paralysis}
  - {like: Ice, check: Save vs death}

# Its conditions are those of old-school. The rounds and the dice are those of a caster of fifth level.
deeds:
  - {kind: spell, name: Sleep, suits: [thinkers, beasts], save: vs spells, targets: 4, effect: {out: yes}, leaves: Asleep}
  - {kind: spell, name: Haste, helps: yes, targets: 5, effect: {condition: faster for 5 rounds}}
  - {kind: spell, name: Web, targets: 3, effect: {out: yes}, leaves: Webbed}
  - {kind: spell, name: Hold person, suits: thinkers, save: vs spells, effect: {out: yes}, leaves: Paralysed}
  - {kind: spell, name: Charm person, suits: thinkers, save: vs spells, effect: {out: yes}, leaves: Charmed}
  - {kind: spell, name: Fly, helps: yes, effect: {condition: flies for 99 rounds}}
  - {kind: spell, name: Magic missile, effect: {damage: 2d6+2}}
  - {kind: spell, name: Fireball, save: vs spells, targets: 4, effect: {damage: 5d6}, otherwise: {damage: half of 5d6}}
  - {kind: spell, name: Turn undead, suits: mindless, targets: 4, effect: {out: yes}, leaves: Turned}
