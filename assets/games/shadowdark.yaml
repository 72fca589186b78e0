title: Shadowdark
blurb: "Movement near, and six stats for every check"
place: 5
like: fifth
rate: near
save_dc: 12
doubles_dice: true
rules: [track]
save_names: []
has_skills: false
labels: {body_save: "", speed_save: "", skills: "", morale: "", scale: ""}
skills_hint: Every check goes by a stat.
check_hint: DC 12 Strength or DC 15 Dexterity

# Near is 30 feet. The bandit, cultist, goblin, orc, ogre, troll, skeleton, wolf, bear and spider have the numbers of
# the Shadowdark core rules. The others are our own.
figures:
  - {name: Fighter, speed: 30 ft, hp: 8, ac: 15, str: +3, con: +2, int: -1}
  - {name: Wizard, speed: 30 ft, hp: 3, ac: 11, str: -1, dex: +1, int: +3, wis: +1}
  - {name: Cleric, speed: 30 ft, hp: 6, ac: 14, str: +1, con: +1, wis: +3, cha: +1}
  - {name: Thief, speed: 30 ft, hp: 4, ac: 14, dex: +3, int: +1, cha: +1}
  - {name: Ranger, speed: 30 ft, hp: 7, ac: 13, str: +1, dex: +2, con: +1, wis: +2, cha: -1}
  - {name: Dwarf, speed: 30 ft, hp: 10, ac: 14, str: +2, con: +2, wis: +1, cha: -1}
  - {name: Elf, speed: 30 ft, hp: 5, ac: 13, dex: +2, int: +2, wis: +1, cha: +1}
  - {name: Halfling, speed: 30 ft, hp: 4, ac: 14, str: -1, dex: +3, con: +1, wis: +1, cha: +1}
  - {name: Cutpurse, speed: 30 ft, hp: 4, ac: 13, dex: +2, cha: +1}
  - {name: Guard, speed: 30 ft, hp: 4, ac: 15, str: +1, wis: +1}
  - {name: Bandit, speed: 30 ft, hp: 4, ac: 13, str: +1, int: -1, cha: -1}
  - {name: Cultist, speed: 30 ft, hp: 9, ac: 14, str: +1, dex: -1, int: -1, wis: +2}
  - {name: Goblin, speed: 30 ft, hp: 5, ac: 11, dex: +1, con: +1, int: -1, wis: -1, cha: -2}
  - {name: Orc, speed: 30 ft, hp: 4, ac: 15, str: +2, int: -1, cha: -1}
  - {name: Ogre, speed: 30 ft, hp: 30, ac: 9, str: +4, dex: -1, con: +3, int: -2, wis: -2, cha: -2}
  - {name: Troll, speed: 30 ft, hp: 24, ac: 12, str: +3, dex: +2, con: +2, int: -1, cha: -1}
  - {name: Skeleton, speed: 30 ft, hp: 11, ac: 13, str: +1, con: +2, int: -2, cha: -1, tireless: yes}
  - {name: Zombie, speed: 30 ft, hp: 11, ac: 8, str: +2, dex: -2, con: +2, int: -2, wis: -2, cha: -3, tireless: yes}
  - {name: Wolf, speed: 60 ft, hp: 10, ac: 12, str: +2, dex: +2, con: +1, int: -2, wis: +1}
  - {name: Hound, speed: 30 ft, hp: 4, ac: 11, str: +1, dex: +1, int: -2, wis: +1, cha: -2}
  - {name: Bear, speed: 30 ft, hp: 25, ac: 13, str: +4, dex: +1, con: +3, int: -2, wis: +1, cha: -2}
  - {name: Giant spider, speed: 30 ft, hp: 13, ac: 13, str: +2, dex: +3, int: -2, wis: +1, cha: -2}
  - {name: Horse, speed: 60 ft, hp: 11, ac: 11, str: +3, dex: +1, con: +2, int: -3, wis: +1, cha: -2}
  - {name: Rider, speed: 60 ft, hp: 4, ac: 15, str: +1, dex: +1, con: +2, wis: +1}
  - {name: Young dragon, speed: 60 ft, hp: 40, ac: 15, str: +4, dex: +2, con: +3, int: +2, wis: +2, cha: +2, flies: yes}

obstacles:
  - {like: Rations, check: Wisdom 12}
  - {like: Gold, check: Wisdom 12}
  - {like: Spiked door}
  - {like: Burning oil, check: Dexterity 12, failure: {damage: 1d4, stop: yes}}
  - {like: Caltrops, check: Dexterity 12, failure: {damage: 1, lose: 60 ft}}
  - {like: Web, check: Strength 12}
  - {like: Overturned cart, check: Strength 12 or Dexterity 12}
  - {like: Ball bearings, name: Marbles, check: Dexterity 12}
  - {like: Grease, check: Dexterity 12}
  - {like: Tripwire, check: Wisdom 12}
  - {like: Smoke, check: Constitution 12}
  - {like: Locked gate, check: Strength 18 or Dexterity 15}
  - {like: Gap between roofs, check: Strength 12 or Dexterity 15}
  - {like: High wall, check: Strength 12 or Dexterity 12}
  - {like: Crowd, check: Strength 12 or Charisma 9}
  - {like: Ice, check: Dexterity 12}

# What Shoot, Cast and Other offer. The first of each kind is the one that opens.

deeds:
  # The caster makes a check, and the target has no save.
  - {kind: spell, name: Sleep, check: Intelligence 11, targets: 4, effect: {out: yes}, leaves: Asleep}
  - {kind: spell, name: Web, check: Intelligence 12, again: Strength 12, targets: 3, effect: {condition: held for 5 rounds}}
  - {kind: spell, name: Hold person, suits: thinkers, check: Intelligence 12, effect: {condition: held for 10 rounds}}
  - {kind: spell, name: Misty step, check: Intelligence 12, targets: self, effect: {gain: 3}}
  - {kind: spell, name: Fly, check: Intelligence 13, targets: self, effect: {condition: flies for 5 rounds}}
  - {kind: spell, name: Magic missile, check: Intelligence 11, effect: {damage: 1d4}}
  - {kind: spell, name: Fireball, check: Intelligence 13, targets: 4, effect: {damage: 4d6}}

conditions:
  - {name: Paralyzed, effect: {condition: held for 3 rounds}}
