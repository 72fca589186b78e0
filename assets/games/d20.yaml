title: d20 / 3.5
blurb: Speed such as 30 ft, saves that are bonuses, and skills such as Tumble
place: 2
figures: d20
save_dc: 15
