# Almuroz, in both editions: a company on the road, as a bard would tell it by the fire.

scene-nightfall =
    .a = The last embers glow between the tents. Beyond the ring of light, something very old is biding its time.
    .b = Straws are drawn for the watch. Nobody says who will watch the watchers.
    .c = The moon rises over Almuroz, low and red. The mounts pull at their tethers.
    .d = Whetstones sing all over the camp. Everyone says that it is for the road.
    .e = The wind turns, and brings a smell of sulphur. The tents are laced with double knots.
    .f = Each murmurs a prayer to their god. Some of the prayers go downwards.
    .g = The mist leaves the woods and enters the camp without the password. Soon the next tent is out of sight.
    .h = The storyteller stops before the end of the legend. It was too much like yours.
    .i = A circle of salt is drawn around the camp. It will keep the evil from getting out.
    .j = The crickets all stop at once. Tonight people sleep in their boots, a hand on the hilt.

scene-dawn =
    .a = The horn sounds the waking call. All eyes are on the tents that stir, and still more on the others.
    .b = Dew shines on the shields. Of the fire, only one red eye is left under the ash.
    .c = The ridges of Almuroz come out of the night. So does the company, more slowly.
    .d = The sentry swears to not having slept a wink. The print of a knapsack on one cheek says otherwise.
    .e = The bowls are lined up by the pot. It is the least cruel way to call the roll.
    .f = A tofu chirps on a tent peg, pleased with itself. It alone has slept.
    .g = The grass is trampled every which way between the tents. You would think that nobody had stayed in bed.
    .h = The mist draws back to the woods, unwillingly. It gives up the camp piece by piece.
    .i = The first ray touches the banner. The company gathers under it, armour half buckled.
    .j = The sky pales, and the demon’s whispering fades. Each checks that their shadow is still their own.

scene-quiet-dawn =
    .a = Every bowl is claimed. For once, it is a joy to run short of soup.
    .b = The spade stays where it was left. A bird lands on it.
    .c = The demon went hungry last night. It will be all the hungrier.
    .d = The gods kept watch, or someone did it for them. Nobody boasts of it.
    .e = Every tent gives up its sleeper. Backs are slapped, and checked for blades.
    .f = The bard had tuned the lute for a lament. It gets a jig instead, and not a good one.
    .g = There is not a drop of blood on the dew. The oldest hands in the company do not like it.

scene-council =
    .a = Weapons are planted in a ring, and people sit behind them. Not too far behind.
    .b = The speaking staff goes from hand to hand. It has twice been used as a club.
    .c = You have shared bread, road and wounds. That no longer proves anything.
    .d = Each swears by their god. No god troubles to confirm it.
    .e = A sold soul weighs no less than any other. They have tried it, on the merchant’s scales.
    .f = The company meets under the old oak. It has seen other councils, and it has a low branch.
    .g = Against a dragon, you would know what to do. Against a smile, you must deliberate.
    .h = The map is unrolled on a barrel, out of habit. The enemy is not on it, being busy holding a corner.
    .i = A log is thrown on the fire, the better to see faces. The flames give everybody horns.
    .j = Nobody breaks camp until this is settled. Somewhere underfoot, the demon settles down to listen.

scene-condemned =
    .a = The blades turn towards { $player }, one after another. The last one shakes a little.
    .b = { $player } is asked to lay down all weapons. The pile is higher than expected.
    .c = { $player } recalls the battles fought together. Nobody has forgotten them, and it changes nothing.
    .d = The company’s colours are torn from { $player }. The cloth holds out longer than the friends did.
    .e = { $player } calls on a god. A cloud goes by, and that is all.
    .f = { $player } is served the last cup, from the good barrel. It is drained without haste.
    .g = The circle opens before { $player }, on the side of the cliff. It is not a long walk.
    .h = { $player } refuses the blindfold. It is the others who would have liked to wear it.
    .i = The drum beats three times for { $player }. In the mountains, the echo sounds like laughter.
    .j = { $player } unties a purse and settles some gambling debts. Nobody dares to count the coins.

scene-no-execution =
    .a = Hands leave hilts, finger by finger. The soup will be shared again tonight.
    .b = So many heroes, and none to strike the blow. The songs will skip this part.
    .c = The speaking staff ends up on the fire. It is the council’s only victim.
    .d = The company stays whole, not knowing where to cut. This suits the demon very well.
    .e = The matter is left to the gods. They are used to that, and do nothing.
    .f = A downpour scatters the council. Everyone pretends to be sorry.
    .g = The rope goes back in the pack. It is put near the top.

scene-death-night =
    .a = { $player }’s tent stays shut. The laces are cut, and then the helmets come off.
    .b = { $player } is found by the stream, flask in hand. The water is still filling it.
    .c = { $player }’s mount has been calling since dawn. It knew before anyone.
    .d = { $player } was to take the last watch. The relief never came.
    .e = { $player }’s weapon never left its sheath. All those years of training, for this.
    .f = The crows wheel above one spot in the camp. It is where { $player } was sleeping.
    .g = { $player }’s travel journal stops at yesterday. The next page was already dated.
    .h = { $player } lies by the dead fire, under a cloak. It took a while to wonder at so sound a sleep.
    .i = { $player }’s amulet lies in the grass, split in two. Its owner is not far off.
    .j = One bowl grows cold by the pot. At last someone reads { $player }’s name on it.

scene-death-other =
    .a = { $player } goes down on one knee, then the other. No potion will help.
    .b = A cairn must be raised for { $player }. Stones are getting scarce near the camp.
    .c = { $player }’s quest ends here, far from any treasure. The pack is shared out in silence.
    .d = The horn sounds one long note, the farewell. It is for { $player }.
    .e = The bard adds a verse for { $player }. The song is getting very long.
    .f = { $player } is laid on a shield. Companions lift it, keeping an eye on each other.

## A class that a death shows. It says nothing of the side

scene-card-aventurier =
    .a = The whole estate is a pair of worn boots and a map full of blanks.
    .b = There is no spell or relic in that bag: it took nerve to come at all.
    .c = A first wooden sword was still at the bottom of the pack.
    .d = Somewhere, an inn is still keeping a room.
    .e = Only one line of the quest list was ticked.
    .f = No temple will ring its bells, so they bang the pot.
scene-card-xelor =
    .a = Under the bandages, a ticking slows, then gives up.
scene-card-sadida =
    .a = The dolls sit down in the grass, and flowers are already growing through them.
scene-card-pandawa =
    .a = The barrel rolls as far as the fire, and nobody has the heart to drink.
scene-card-feca =
    .a = The shield that covered so many rings hollow on the stones.
scene-card-zobal =
    .a = One mask is lifted, then another, and the search for a face is given up.
scene-card-osamodas =
    .a = Every beast in the forest howls at once.
scene-card-sram =
    .a = Those sleeves hold eleven daggers, and three purses that are yours.
scene-card-iop =
    .a = It is the first knock that skull has ever noticed.
scene-card-eniripsa =
    .a = Two small wings fold over a satchel of phials.
scene-card-sacrieur =
    .a = The tattoos are still moving, and looking for someone.
scene-card-cra =
    .a = The bowstring snaps by itself, on a very true note.
scene-card-roublard =
    .a = The coat smells of powder, and the torches are moved back.
scene-card-ecaflip =
    .a = The lucky coin lands on its edge: that was the ninth life.
scene-card-enutrof =
    .a = The grave will be dug with its occupant’s own shovel, and for free, which would have pleased.
scene-card-orcen =
    .a = For once, the dead get this visitor without having to get up.

## Epilogues

scene-victory-bons =
    .a = A long cry rises from under the ground, then fades: the demon has nobody left here. The company breaks camp, far fewer than it came, and carves the names on the old oak. In the taverns, they will call it a fine adventure.
scene-victory-enroles =
    .a = The campfire turns black, and the Enlisted kneel. Their master has taken its time, and now it takes Almuroz. Down the road, another company is coming, singing.
scene-victory-enroles-bombs =
    .a = The last of the brave draw their swords, and hear a ticking at their backs. The demon appreciates good workmanship.
scene-victory-roublard =
    .a = While good and evil fought over souls, somebody was seeing to the packs. The Roublard bows, lights a fuse, and leaves with the cash box. The glow will be seen from the sea.
scene-no-victory =
    .a = The fire goes out, with nobody to feed it. Travellers will find the tents, the weapons, and nothing to explain them.
scene-no-victory-quiet =
    .a = The food runs out before the suspicions do. The company splits at the crossroads, and nobody knows which way the demon went.

## The short chronicle

scene-tale-opening =
    .a = Come near the fire, and hear the lay of Almuroz. They set out { $count } strong, and a demon walked in their steps.

scene-tale-pack =
    .a = The Enlisted offer <b>{ $player }</b> ({ $card }) to their master.
    .b = The Enlisted slip into the tent of <b>{ $player }</b> ({ $card }).
    .c = The demon asks for <b>{ $player }</b> ({ $card }), and its servants obey.
    .d = <b>{ $player }</b> ({ $card }) falls to the blades of the Enlisted.
    .e = Far from the fire, the Enlisted catch <b>{ $player }</b> ({ $card }).

scene-tale-council =
    .a = The company turns its blades on <b>{ $player }</b> ({ $card }).
    .b = <b>{ $player }</b> ({ $card }) dies at the hands of companions.
    .c = The council’s drum beats for <b>{ $player }</b> ({ $card }).
    .d = Under the old oak, <b>{ $player }</b> ({ $card }) is judged without mercy.
    .e = The road of <b>{ $player }</b> ({ $card }) ends at the verdict.
scene-tale-fury =
    .a = Nothing stops the Zobal’s fury, least of all <b>{ $player }</b> ({ $card }).
scene-tale-dagger =
    .a = The Sram’s dagger finds the back of <b>{ $player }</b> ({ $card }).
scene-tale-blow =
    .a = The Iop’s wrath comes down on <b>{ $player }</b> ({ $card }).
scene-tale-guard =
    .a = True to a bond of blood, <b>{ $player }</b> ({ $card }) takes the blow that was meant for another.
scene-tale-shot =
    .a = With one last blow, the Sacrieur takes <b>{ $player }</b> ({ $card }) along.

# A card's name, for a host's scene.
with-its-article = { $id ->
       *[other] the { $name }
    }
