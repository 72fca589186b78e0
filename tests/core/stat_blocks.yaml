# Creatures of our own, in the layouts that books, web pages and Markdown give. `pace` is in points.

- layout: fifth edition, 2014, from a PDF
  pace: 12
  abilities: [0, 3, 2, 1, 0, -1]
  saves: [null, 6]
  skills: {acrobatics: 6, perception: 3, sleight of hand: 6, stealth: 9}
  name: Roof Runner
  text: |
    ROOF RUNNER
    Medium humanoid (any race), any alignment
    Armor Class 15 (studded leather)
    Hit Points 78 (12d8 + 24)
    Speed 30 ft., climb
    20 ft.
    STR DEX CON INT WIS CHA
    11 (+0) 16 (+3) 14 (+2) 13 (+1) 11 (+0) 8 (−1)
    Saving Throws Dex +6, Int +4
    Skills Acrobatics +6, Percep-
    tion +3, Sleight of
    Hand +6, Stealth +9
    Damage Resistances poison
    Senses passive Perception 13
    Challenge 8 (3,900 XP)
    Slip Away. The runner can move 15 feet, and its speed 10 feet more. It must make a DC 15 Constitution
    saving throw, taking 24 (7d6) damage on a failed save.

- layout: fifth edition, 2014, from a web page
  pace: 20
  abilities: [-5, 4, 0, 0, 2, 3]
  saves: [null, null]
  skills: {}
  name: Marsh Light
  text: |
    Marsh Light
    Tiny undead, chaotic evil
    Armor Class 19
    Hit Points 22 (9d4)
    Speed 0 ft., fly 50 ft. (hover)
    STR
    1 (-5)
    DEX
    18 (+4)
    CON
    10 (+0)
    INT
    11 (+0)
    WIS
    14 (+2)
    CHA
    16 (+3)
    Senses Darkvision 120 ft., Passive Perception 12

- layout: fifth edition, Markdown
  pace: 16
  abilities: [4, 0, 3, -3, -2, -2]
  saves: [5, 2]
  skills: {athletics: 6, animal handling: 0}
  name: Toll Brute
  text: |
    ___
    > ## Toll Brute
    >*Large giant, chaotic evil*
    > ___
    > - **Armor Class** 11 (hide armor)
    > - **Hit Points** 59 (7d10 + 21)
    > - **Speed** 40 ft.
    >___
    >|STR|DEX|CON|INT|WIS|CHA|
    >|:---:|:---:|:---:|:---:|:---:|:---:|
    >|19 (+4)|10 (+0)|16 (+3)|5 (–3)|7 (&minus;2)|7 (-2)|
    >___
    > - **Saving Throws** Str +6, Dex +2, Con +5, Int -1, Wis +0, Cha +0
    > - **Skills** [Athletics](https://example.org/skills#Athletics) +6, Animal Handling +0
    > - **Senses** darkvision 60 ft., passive Perception 8

- layout: fifth edition, HTML
  pace: 12
  abilities: [-1, 2, 0, 0, -1, -1]
  saves: [null, null]
  skills: {stealth: 6}
  name: Gutter Imp
  text: |
    <h2>Gutter Imp</h2><p><strong>Speed</strong>&nbsp;30 ft.</p>
    <table><tr><th>STR</th><th>DEX</th><th>CON</th><th>INT</th><th>WIS</th><th>CHA</th></tr>
    <tr><td>8 (-1)</td><td>14 (+2)</td><td>10 (+0)</td><td>10 (+0)</td><td>8 (-1)</td><td>8 (-1)</td></tr></table>
    <p><b>Skills</b> Stealth +6</p>

- layout: fifth edition, 2024, from a PDF
  pace: 16
  abilities: [7, 0, 4, -2, 1, -1]
  saves: [7, 3]
  skills: {perception: 7, stealth: 3}
  name: Cinder Drake
  keys: {initiative: "+6"}
  text: |
    Cinder Drake
    Large Dragon, Unaligned
    AC 18 Initiative +6 (16)
    HP 178 (17d10 + 85)
    Speed 40 ft., Climb 40 ft., Fly 80 ft.
    MOD SAVE MOD SAVE MOD SAVE
    S tr 24 +7 +7 D ex 10 +0 +3 C on 19 +4 +7
    I nt 6 −2 2 W IS 13 +1 +4 C ha 9 −1 −1
    Skills Perception +7, Stealth +3
    Senses Blindsight 30 ft.; Passive Perception 17
    CR 10 (XP 5,900; PB +4)
    Ember Breath. Dexterity Saving Throw: DC 17, each creature in a 30-foot Cone.

- layout: fifth edition, 2024, from a web page
  pace: 12
  abilities: [0, 4, 2, 3, 0, 0]
  saves: [null, 7]
  skills: {stealth: 10}
  name: Night Courier
  keys: {initiative: "+10", cunning: "yes"}
  text: "Night Courier\nMedium or Small Humanoid, Neutral\nAC 16    Initiative +10 (20)\nHP 97\nSpeed 30 ft.\n
    \t\tMod\tSave\nSTR\t11\t+0\t+0\nDEX\t18\t+4\t+7\nCON\t14\t+2\t+2\n\t\tMod\tSave\nINT\t16\t+3\t+6\nWIS\t11\t+0\t+0\n
    CHA\t10\t+0\t+0\nSkills Stealth +10\nGear Rope\nCunning Action. It is quick."

- layout: fifth edition, 2024, a Markdown table by rows
  pace: 12
  abilities: [1, 2, 0, 0, -1, 0]
  saves: [2, null]
  skills: {}
  name: Porter
  text: |
    # Porter
    **AC** 12 **HP** 9 **Speed:** 30 ft.

    |       | Str | Dex | Con | Int | Wis | Cha |
    | ----- | --- | --- | --- | --- | --- | --- |
    | Score | 12  | 14  | 10  | 10  | 8   | 11  |
    | Mod   | +1  | +2  | +0  | +0  | -1  | +0  |
    | Save  | +1  | +2  | +2  | +0  | -1  | +0  |

- layout: "3.5"
  pace: 8
  abilities: [1, 2, 0, 0, 0, -5]
  saves: [0, 2]
  skills: {hide: 14, knowledge (nature): 2, listen: 3, move silently: 3, spot: 3, survival: 1}
  name: Bog Stalker
  keys: {initiative: "+6", run: "yes"}
  text: |
    Bog Stalker
    Size/Type:	Medium Undead
    Hit Dice:	2d12 (13 hp)
    Initiative:	+6
    Speed:	20 ft. in hide armor (4 squares); base speed 30 ft., swim 30 ft.
    Armor Class:	15 (+2 Dex, +3 hide), touch 12, flat-footed 13
    Attack:	Bite +3 melee (1d6+1 plus 1d4 Str)
    Saves:	Fort +0*, Ref +2 (+4 against traps), Will +3
    Abilities:	Str 13, Dex 15, Con —, Int —, Wis 10, Cha 1
    Skills:	Hide +14*, Knowledge (nature) +2, Listen +3, Move Silently +3, Speak Language (Aquan), Spot +3, Survival +1 (+5 when tracking)*
    Feats:	Improved Initiative, RunB
    Skills: A stalker has a +4 racial bonus on Hide checks.

- layout: Pathfinder
  pace: 16
  abilities: [4, 1, 3, -1, 1, -1]
  saves: [8, -1]
  skills: {acrobatics: 5, climb: 9, ride: 2, perception: 6}
  name: Hill Reaver
  keys: {initiative: "+1"}
  text: |
    Hill Reaver CR 2
    XP 600
    CN Medium humanoid (human)
    Init +1; Senses low-light vision; Perception +6
    DEFENSE
    AC 13, touch 9, flat-footed 12 (+4 armor, +1 Dex, –2 rage)
    hp 38 (3d12+14)
    Fort +8, Ref –1, Will +4; +2 vs. fear
    OFFENSE
    Speed 40 ft.
    Melee greataxe +8 (1d12+6/×3)
    TACTICS
    Base Statistics When calm, he has hp 32; Fort +6, Will +2; Str 15, Con 13; Skills Climb +7.
    STATISTICS
    Str 19, Dex 13, Con 17, Int 8, Wis 12, Cha 8
    Base Atk +3; CMB +7; CMD 16
    Skills Acrobatics +5 (+9 when jumping), Climb +9, Ride +2; Racial Modifiers +4 Ride, +4 Stealth
    Languages Common

- layout: an old-school line with five saves
  pace: 6
  saves: [14, 17]
  name: Tunnel sneak
  keys: {morale: "7"}
  text: "Tunnel sneak: AC 6 [13], HD 1–1 (3hp), Att 1 × weapon (1d6), THAC0 19 [0], MV 60′ (20′) / 90′ (30′) burrowing, SV D14 W15 P16 B17 S18 (NH), ML 7 (9 with chief), AL Chaotic, XP 5"

- layout: an old-school line with a class
  pace: 9
  saves: [10, 13]
  name: Ditch ogres
  keys: {morale: "10"}
  text: "2 Ditch ogres (AC 5; HD 4+1; hp 19, 17; MV 90' (30'); #AT 1; D 1-10; Save F4; ML 10; AL C)"

- layout: an old-school block in two columns
  pace: 18
  saves: [12, 15]
  name: Moor Dog
  keys: {morale: "8"}
  text: |
    Moor Dog
    Armor Class: 7 No. Appearing: 2-12
    Hit Dice: 2+2 Save As: Fighter: 1
    Move: 180' (60') Morale: 8
    Attacks: 1 bite Treasure Type: Nil

- layout: an old-school line with one save
  pace: 9
  saves: [17, 17]
  name: Cave bat
  text: "Cave bat: HD 1; AC 7[12]; Atk 1 bite (1d4); Move 9 (Fly 18); Save 17; AL N; CL/XP 1/15"

- layout: an old-school character
  pace: 12
  abilities: [2, 1, 0, -1, 0, 3]
  saves: [13, 16]
  skills: {hide: 6, notice: 3}
  name: Mab
  text: "Mab: AC 7, hp 4, MV 120' (40'), SV D13 W14 P13 B16 S15, STR 16 INT 8 WIS 9 DEX 14 CON 12 CHA 18. Skills: hide 25%, notice 2-in-6"

- layout: first edition, in inches
  pace: 6
  saves: [null, null]
  name: Web lurker
  warning: no saves
  text: 'Web lurker: AC 4; MV 6"*12"; HD 4+4; #AT 1; D 2-8; SA poison'

- layout: a line with feet and three saves
  pace: 12
  saves: [1, 2]
  name: Beastman
  keys: {initiative: "+1"}
  text: "Beastman: Init +1; Atk spear +2 melee (1d8); AC 12; HD 1d8; MV 30'; Act 1d20; SV Fort +1, Ref +2, Will -1; AL C."

- layout: third edition, on one line
  pace: 12
  abilities: [0, 3, 1, 0, 0, -4]
  saves: [4, 3]
  skills: {climb: 11, hide: 7, spot: 4}
  name: Attic crawler
  keys: {initiative: "+3"}
  text: "Attic crawler: CR 1; HD 2d8+2; hp 11; Init +3; Spd 30 ft., climb 20 ft.; AC 14; SV Fort +4, Ref +3, Will +0; Str 11, Dex 17, Con 12, Int -, Wis 10, Cha 2.\nSkills and Feats: Climb +11, Hide +7*, Spot +4*; Weapon Finesse"

- layout: old-school saves with a speed
  pace: 16
  saves: [12, 15]
  name: Wood sprite
  warning: per round
  text: "Wood sprite\nLevel 1 AC 12 HP 1d8 (4) Saves D12 R13 H14 B15 S16\nSpeed 40 Morale 7"
