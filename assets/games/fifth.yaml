title: Fifth edition
blurb: "Speed 30 ft, six abilities, Athletics"
place: 4
rate: speed
save_names: [strength, dexterity, constitution, intelligence, wisdom, charisma]
save_dc: 15
rules: [points, track]
skill_words: {climb: athletics, jump: athletics, swim: athletics, balance: acrobatics, tumble: acrobatics, hide: stealth, sneak: stealth, notice: perception, spot: perception, track: survival, tracking: survival, ride: animal handling, bluff: deception, endurance: constitution, crafting: investigation, diplomacy: persuasion, occultism: arcana, society: history, thievery: sleight of hand}
labels: {body_save: Con save, speed_save: Dex save, morale: "", scale: ""}
skills_hint: "The rules roll Athletics, Acrobatics, Stealth and Perception. Type skills as: stealth +5, survival +2."
shows_abilities: true
doubles_dice: true

# The numbers are those of the SRD 5.2 where it has the creature. See bestiary.csv for its licence.
figures:
  - {name: Fighter, speed: 30, hp: 12, ac: 16, str: +3, dex: +1, con: +2, initiative: +1, body_save: +4, skills: [athletics +5, perception +2]}
  - {name: Wizard, speed: 30, hp: 7, ac: 12, str: -1, dex: +2, con: +1, wis: +1, initiative: +2, skills: [arcana +5]}
  - {name: Cleric, speed: 30, hp: 10, ac: 16, str: +1, con: +2, wis: +3, skills: [insight +5]}
  - {name: Rogue, speed: 30, hp: 9, ac: 14, dex: +3, con: +1, wis: +1, initiative: +3, speed_save: +5, skills: [acrobatics +5, stealth +7, perception +3]}
  - {name: Ranger, speed: 30, hp: 11, ac: 14, str: +1, dex: +3, con: +1, wis: +2, initiative: +3, speed_save: +5, skills: [athletics +3, stealth +5, perception +4, survival +4]}
  - {name: Dwarf, speed: 30, hp: 14, ac: 16, str: +3, con: +3, wis: +1, body_save: +5, skills: [athletics +5]}
  - {name: Elf, speed: 30, hp: 9, ac: 14, dex: +3, con: +1, wis: +1, initiative: +3, skills: [acrobatics +5, perception +3]}
  - {name: Halfling, speed: 30, hp: 9, ac: 14, str: -1, dex: +3, con: +1, wis: +1, initiative: +3, speed_save: +5, skills: [acrobatics +5, stealth +5]}
  - {name: Cutpurse, speed: 30, hp: 9, ac: 14, dex: +3, wis: +1, initiative: +3, skills: [acrobatics +5, stealth +5]}
  - {name: Guard, speed: 30, hp: 11, ac: 16, str: +1, dex: +1, con: +1, initiative: +1, skills: [perception +2]}
  - {name: Bandit, speed: 30, hp: 11, ac: 12, dex: +1, con: +1, initiative: +1}
  - {name: Cultist, speed: 30, hp: 9, ac: 12, dex: +1, initiative: +1, skills: [deception +2]}
  - {name: Goblin, speed: 30, hp: 10, ac: 15, str: -1, dex: +2, wis: -1, initiative: +2, skills: [stealth +6]}
  - {name: Orc, speed: 30, hp: 15, ac: 13, str: +3, dex: +1, con: +3, initiative: +1}
  - {name: Ogre, speed: 40, hp: 68, ac: 11, str: +4, dex: -1, con: +3, wis: -2, initiative: -1}
  - {name: Troll, speed: 30, hp: 94, ac: 15, str: +4, dex: +1, con: +5, wis: -1, initiative: +1, skills: [perception +5]}
  - {name: Skeleton, speed: 30, hp: 13, ac: 14, dex: +3, con: +2, wis: -1, initiative: +3}
  - {name: Zombie, speed: 20, hp: 15, ac: 8, str: +1, dex: -2, con: +3, wis: -2, initiative: -2}
  - {name: Wolf, speed: 40, hp: 11, ac: 12, str: +2, dex: +2, con: +1, wis: +1, initiative: +2, skills: [perception +5, stealth +4]}
  - {name: Hound, speed: 40, hp: 5, ac: 12, str: +1, dex: +2, con: +1, wis: +1, initiative: +2, skills: [perception +5]}
  - {name: Bear, speed: 40, hp: 22, ac: 11, str: +3, dex: +1, con: +2, wis: +1, initiative: +1, skills: [perception +3]}
  - {name: Giant spider, speed: 30, hp: 26, ac: 14, str: +2, dex: +3, con: +1, initiative: +3, skills: [perception +4, stealth +7]}
  - {name: Horse, speed: 60, hp: 13, ac: 11, str: +3, dex: +1, con: +1, initiative: +1}
  - {name: Rider, speed: 60, hp: 11, ac: 16, str: +1, dex: +1, con: +1, initiative: +1, skills: [animal handling +2, perception +2]}
  - {name: Young dragon, flies: yes, speed: 80, hp: 178, ac: 18, str: +6, con: +5, speed_save: +4, skills: [perception +8, stealth +4]}

obstacles:
  - {like: Rations, check: Wisdom save 11}
  - {like: Gold, check: Wisdom save 11}
  - {like: Spiked door, check: Athletics 15}
  - {like: Burning oil, check: Dexterity save 12, failure: {damage: 5, stop: yes}}
  - {like: Caltrops, check: Dexterity save 15, failure: {damage: 1, stop: on it}}
  - {like: Web, check: Dexterity save 13}
  - {like: Overturned cart}
  - {like: Ball bearings, check: Dexterity save 10, failure: {prone: yes}}
  - {like: Grease, check: Dexterity save 13, failure: {prone: yes}}
  - {like: Tripwire}
  - {like: Smoke, check: Constitution save 10}
  - {like: Locked gate, check: Strength 18 or Athletics 13}
  - {like: Gap between roofs}
  - {like: High wall, check: Athletics 13}
  - {like: Crowd}
  - {like: Ice, check: Acrobatics 10}

# What Shoot, Cast and Other offer. The first of each kind is the one that opens.

deeds:
  # The spells and their numbers are those of the SRD 5.2. The DC and the bonus to hit are a usual caster's.
  - {kind: shot, name: Shot, attack: +5, effect: {damage: 1d8+3}}
  - {kind: spell, name: Sleep, range: 60 ft, area: 10 ft, save: Wisdom 13, again: yes, targets: 2, leaves: Asleep,
     effect: {condition: no actions for 1 round or until hurt then out}}
  - {kind: spell, name: Haste, range: 30 ft, helps: yes, effect: {condition: faster and extra Dash for 10 rounds then held}}
  - {kind: spell, name: Slow, range: 120 ft, area: 40 ft, save: Wisdom 13, again: yes, targets: 6, effect: {condition: slower for 10 rounds}}
  - {kind: spell, name: Web, range: 60 ft, area: 20 ft, save: Dexterity 13, again: Athletics 13, targets: 3, effect: {condition: held for 99 rounds}}
  - {kind: spell, name: Hold Person, range: 60 ft, suits: thinkers, save: Wisdom 13, again: yes, effect: {condition: held for 10 rounds}}
  - {kind: spell, name: Fly, range: 5 ft, helps: yes, effect: {condition: flies and speed 60 ft for 99 rounds}}
  - {kind: spell, name: Misty Step, cost: bonus action, targets: self, effect: {gain: 3}}
  - {kind: spell, name: Grease, range: 60 ft, area: 10 ft, save: Dexterity 13, targets: 2, effect: {prone: yes}}
  - {kind: spell, name: Fire Bolt, range: 120 ft, attack: +5, effect: {damage: 1d10}}
  - {kind: spell, name: Magic Missile, range: 120 ft, effect: {damage: 3d4+3}}
  - {kind: spell, name: Fireball, range: 150 ft, area: 40 ft, save: Dexterity 13, targets: 4, effect: {damage: 8d6}, otherwise: {damage: half of 8d6}}
  - {kind: other, name: Feint, effect: {condition: disadvantage for 1 round}}
  - {kind: other, name: Strike, range: 5 ft, attack: +5, effect: {damage: 1d8+3}}
  - {kind: other, name: Trip, range: 5 ft, save: Strength 13 or Dexterity 13, effect: {prone: yes}}
  - {kind: other, name: Net, range: 15 ft, save: Dexterity 13, again: Athletics 10, effect: {condition: held for 99 rounds}}
  - {kind: other, name: Help, helps: yes, effect: {condition: advantage for 1 round}}

conditions:
  - {name: Incapacitated, effect: {condition: no actions for 1 round}}
  - {name: Paralyzed, effect: {condition: held for 10 rounds}}
  - {name: Restrained, effect: {condition: held for 10 rounds}}
  - {name: Unconscious, effect: {condition: held for 10 rounds}}
