title: Pathfinder 2
blurb: Speed 25 ft, four degrees of success, Thievery
place: 6
rate: speed
save_names: [fortitude, reflex, will]
save_dc: 15
rules: [increments, track]
skills: {critical: 10, edges: false}
abilities: {critical: 10, edges: false}
saves: {critical: 10, edges: false}
skill_words:
  {climb: athletics, jump: athletics, swim: athletics, balance: acrobatics, tumble: acrobatics, hide: stealth,
   notice: perception, spot: perception, insight: perception, investigation: perception, track: survival,
   ride: nature, animal handling: nature, bluff: deception, persuasion: diplomacy, history: society,
   sleight of hand: thievery, open lock: thievery}
skill_abilities: {nature: wisdom, religion: wisdom, lore: intelligence}
labels: {body_save: Fortitude, speed_save: Reflex, morale: "", scale: ""}
skills_hint: "Type skills as: athletics +7, sailing lore +4, perception +5."
check_hint: Athletics 15 or Reflex 17

# The adventurers are of level 1. The goblin (warrior), orc (scrapper), ogre (warrior), troll (forest), skeleton (guard),
# zombie (shambler), wolf, hound (guard dog), bear (grizzly), spider (hunting) and horse (riding) have their published
# numbers. The others are our own.
figures:
  - {name: Fighter, speed: 25, str: +4, dex: +2, con: +2, wis: +1, body_save: +7, speed_save: +7, will_save: +4, initiative: +6, skills: [athletics +7, acrobatics +5, intimidation +3, survival +4, perception +6]}
  - {name: Wizard, speed: 25, dex: +2, con: +1, int: +4, wis: +1, body_save: +4, speed_save: +5, will_save: +6, initiative: +4, skills: [arcana +7, crafting +7, occultism +7, society +7, stealth +5, perception +4]}
  - {name: Cleric, speed: 25, str: +1, dex: +1, con: +1, wis: +4, cha: +2, body_save: +4, speed_save: +4, will_save: +9, initiative: +7, skills: [religion +7, medicine +7, nature +7, diplomacy +5, perception +7]}
  - {name: Rogue, speed: 25, dex: +4, con: +1, int: +1, wis: +1, cha: +2, body_save: +4, speed_save: +9, will_save: +6, initiative: +6, skills: [acrobatics +7, stealth +7, thievery +7, deception +5, diplomacy +5, performance +5, society +4, athletics +3, perception +6]}
  - {name: Ranger, speed: 25, str: +2, dex: +4, con: +1, wis: +2, body_save: +6, speed_save: +9, will_save: +5, initiative: +7, skills: [survival +5, nature +5, stealth +7, acrobatics +7, athletics +5, perception +7]}
  - {name: Dwarf, speed: 20, str: +4, dex: +1, con: +3, wis: +2, cha: -1, body_save: +8, speed_save: +6, will_save: +5, initiative: +7, skills: [athletics +7, crafting +3, religion +5, perception +7]}
  - {name: Elf, speed: 30, dex: +4, int: +2, wis: +2, cha: +1, body_save: +5, speed_save: +9, will_save: +5, initiative: +7, skills: [acrobatics +7, stealth +7, nature +5, arcana +5, perception +7]}
  - {name: Halfling, speed: 25, str: -1, dex: +4, con: +1, wis: +2, cha: +3, body_save: +4, speed_save: +9, will_save: +7, initiative: +7, skills: [acrobatics +7, stealth +7, thievery +7, diplomacy +6, performance +6, perception +7]}
  - {name: Cutpurse, speed: 25, dex: +3, wis: +1, cha: +2, body_save: +2, speed_save: +7, will_save: +4, initiative: +4, skills: [acrobatics +5, stealth +6, thievery +7, deception +4, society +3, perception +4]}
  - {name: Guard, speed: 25, str: +4, dex: +2, con: +2, wis: +2, cha: -1, body_save: +7, speed_save: +5, will_save: +5, initiative: +7, skills: [athletics +7, intimidation +5, perception +7]}
  - {name: Bandit, speed: 25, str: +3, dex: +3, con: +1, wis: +2, cha: +1, body_save: +7, speed_save: +9, will_save: +6, initiative: +6, skills: [athletics +6, stealth +8, survival +6, deception +5, intimidation +6, thievery +8, perception +6]}
  - {name: Cultist, speed: 25, str: +2, dex: +3, con: +2, int: +1, wis: -1, body_save: +7, speed_save: +8, will_save: +4, initiative: +4, skills: [deception +3, occultism +4, stealth +6, society +4, perception +4]}
  - {name: Goblin, speed: 25, dex: +3, con: +1, wis: -1, cha: +1, body_save: +5, speed_save: +7, will_save: +3, initiative: +2, skills: [acrobatics +5, athletics +2, stealth +5, nature +1, perception +2]}
  - {name: Orc, speed: 25, str: +3, dex: +2, con: +2, wis: +1, body_save: +5, speed_save: +4, will_save: +2, initiative: +5, skills: [athletics +5, intimidation +2, perception +5]}
  - {name: Ogre, speed: 25, str: +5, dex: -1, con: +4, int: -2, cha: -2, body_save: +11, speed_save: +6, will_save: +5, initiative: +5, skills: [athletics +12, intimidation +9, perception +5]}
  - {name: Troll, speed: 30, str: +5, dex: +2, con: +6, int: -2, cha: -2, body_save: +17, speed_save: +11, will_save: +7, initiative: +11, skills: [athletics +12, intimidation +12, perception +11]}
  - {name: Skeleton, speed: 25, str: +2, dex: +4, int: -5, body_save: +2, speed_save: +8, will_save: +2, initiative: +2, skills: [acrobatics +6, athletics +3, perception +2]}
  - {name: Zombie, speed: 25, str: +3, dex: -2, con: +2, int: -5, cha: -2, body_save: +6, speed_save: +0, will_save: +2, initiative: +0, skills: [athletics +7, perception +0]}
  - {name: Wolf, speed: 35, str: +2, dex: +4, con: +1, int: -4, wis: +2, cha: -2, body_save: +6, speed_save: +9, will_save: +5, initiative: +7, skills: [acrobatics +7, athletics +6, stealth +7, survival +7, perception +7]}
  - {name: Hound, speed: 30, str: +1, dex: +2, con: +2, int: -4, wis: +1, cha: -1, body_save: +5, speed_save: +7, will_save: +4, initiative: +6, skills: [acrobatics +5, athletics +4, stealth +5, survival +4, perception +6]}
  - {name: Bear, speed: 35, str: +4, dex: +1, con: +5, int: -4, wis: +1, cha: -2, body_save: +12, speed_save: +6, will_save: +8, initiative: +10, skills: [athletics +11, survival +8, perception +10]}
  - {name: Giant spider, speed: 25, str: +2, dex: +4, con: +1, int: -5, wis: +2, cha: -4, body_save: +6, speed_save: +9, will_save: +5, initiative: +7, skills: [acrobatics +7, athletics +5, stealth +7, perception +7]}
  - {name: Horse, speed: 40, str: +4, dex: +3, con: +4, int: -4, wis: +2, cha: -1, body_save: +9, speed_save: +6, will_save: +5, initiative: +5, skills: [acrobatics +6, athletics +7, perception +5]}
  - {name: Rider, speed: 40, str: +3, dex: +2, con: +2, wis: +1, body_save: +7, speed_save: +6, will_save: +5, initiative: +6, skills: [athletics +6, nature +6, survival +5, perception +6]}
  - {name: Young dragon, speed: 30, str: +6, dex: +1, con: +4, int: +1, wis: +2, cha: +3, body_save: +21, speed_save: +18, will_save: +19, initiative: +20, skills: [acrobatics +15, athletics +22, intimidation +19, stealth +17, perception +20]}

# What can be dropped. Those from which a chase in points is made are in pathfinder_2/obstacles.yaml.
obstacles:
  - {like: Rations, check: Will save 15}
  - {like: Gold, check: Will save 15}
  - like: Spiked door
  - like: Burning oil
  - like: Caltrops
  - like: Web
  - like: Overturned cart
  - like: Grease
  - like: Tripwire
  - like: Smoke
  - like: Locked gate
  - like: Crowd

# The DCs are those of a caster of about the level at which each spell is first had. The effect is that of a failure.
deeds:
  - {kind: spell, name: Helpful spell, helps: yes, effect: {gain: 1}}
  - {kind: spell, name: Perfect spell, helps: yes, effect: {gain: 2}}
  - {kind: spell, name: Guidance, helps: yes, effect: {condition: +1 for 1 round}}
  - {kind: spell, name: Haste, helps: yes, effect: {condition: faster for 10 rounds}}
  - {kind: spell, name: Slow, save: Fortitude 21, effect: {condition: slower for 10 rounds}}
  - {kind: spell, name: Grease, save: Reflex 17, targets: 2, effect: {prone: yes}}
  - {kind: spell, name: Paralyze, save: Will 21, effect: {held: 1}}
  - {kind: spell, name: Force Barrage, effect: {damage: 3d4+3}}

conditions:
  - {name: Frightened, effect: {condition: -1 for 1 round}}
  - {name: Immobilized, effect: {condition: held for 1 round}}
  - {name: Sickened, effect: {condition: -1 for 3 rounds}}
  - {name: Slowed, effect: {condition: slower for 1 round}}
  - {name: Stunned, effect: {held: 1}}
