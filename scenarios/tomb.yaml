# Chase points as a fifth-edition skill challenge. Nobody pursues: the party must beat the clock.

title: The tomb comes down
summary: The idol was holding up the roof. Six rooms lie before daylight.
notes: >-
  Let any spell that plainly helps count for a point, or two if it costs a slot that hurts. A party that is too
  late is not dead: it is sealed in, with the idol, and something else has woken.

rules: points
game: fifth
players: fleeing
terrain: dungeon
clock: {rounds: 6, name: The roof falls in, known: yes}

obstacles:
  - name: Toppling pillar
    check: Dexterity save 13 to sprint beneath it; Investigation 11 to judge where it will fall
    text: Dust sifts down, and a column carved with forty kings begins to bow.
  - name: Spiked pit
    check: Athletics 13 to leap it; Sleight of hand 12 to jam the lid shut
    text: You stepped round it so carefully on the way in. The edges have fallen in since then.
  - name: Waking bones
    check: Religion 11 to bid them lie still; Acrobatics 14 to skip through the fingers
    text: The king's servants were buried to wait on him, and they have heard the bell.
    critical_failure: {held: 1}
  - name: Pouring sand
    check: Constitution save 13 to wade on blind; Survival 12 to keep to the wall
    text: It comes from the mouths of the statues, and it is already at your knees.
  - name: Rune-carved flagstones
    check: Arcana 12 to read the path backwards; Perception 14 to find your own footprints
    text: The safe way in spelled the king's name. Nobody thought to ask about the way out.
  - name: Sinking door
    check: Athletics 15 to hold it up; Acrobatics 15 to roll under it
    text: There is daylight under the great slab, and a little less of it with every breath.

figures:
  - name: Korga
    side: fleeing
    icon: fighter
    strength: +4
    dexterity: +1
    constitution: +3
    con_save: +5
    skills: {athletics: +6, survival: +2, intimidation: +2}

  - name: Wren
    side: fleeing
    icon: rogue
    dexterity: +4
    constitution: +1
    dex_save: +6
    skills: {acrobatics: +6, sleight of hand: +8, perception: +3, stealth: +8}

  - name: Ilm
    side: fleeing
    icon: wizard
    dexterity: +2
    constitution: +1
    intelligence: +4
    skills: {arcana: +6, investigation: +6, religion: +6}

  - name: Odo
    side: fleeing
    icon: cleric
    strength: +2
    constitution: +2
    wisdom: +4
    skills: {religion: +2, perception: +6, insight: +6}
