# The deeds that Shoot and Other offer in any game, after those in the game's own file in games/.
# docs/deeds.md describes their keys. The first of each kind is the one that opens.

- {kind: shot, name: Shot, attack: +0, effect: {damage: 1d6}}
- {kind: shot, name: Drops it, effect: {out: yes}}
- {kind: shot, name: Wounded, effect: {condition: slower for 3 rounds}}
- {kind: shot, name: Pinned, effect: {held: 1}}
- {kind: shot, name: Rattled, effect: {condition: -2 for 1 round}}
- {kind: shot, name: Flinches, effect: {gain: -2}}

- {kind: other, name: Feint, effect: {condition: -2 for 1 round}}
- {kind: other, name: Strike, attack: +0, effect: {damage: 1d6}}
- {kind: other, name: Shove, effect: {gain: -1}}
- {kind: other, name: Trip, effect: {prone: yes}}
- {kind: other, name: Net, effect: {held: 2}}
- {kind: other, name: Blade, effect: {out: yes}, leaves: Cut down}
- {kind: other, name: Shortcut, effect: {gain: 2}, helps: yes}
- {kind: other, name: Help, effect: {condition: +2 for 1 round}, helps: yes}
