# Loups-Garous: a village at the edge of the woods, as it is told on winter evenings.

scene-nightfall =
    .a = The evening bell rings, and the animals are brought in. The forest looks nearer than it did yesterday.
    .b = The moon climbs behind the steeple. The dogs creep under the beds without a sound.
    .c = Fires are banked and doors are barred. Tonight the grandmothers tell no stories.
    .d = Mist rises from the pond and takes the lanes one by one. The last candle goes out at the mill.
    .e = A howl comes down from the hill. Another answers it, and that one comes from the village.
    .f = The innkeeper puts the benches up on the tables. Nobody wants to leave first, or last.
    .g = It starts to snow, very softly. Tonight nobody will be heard coming.
    .h = Wolfsbane is hung over the doors. In some houses, they wear gloves to do it.
    .i = The owl takes its post on the barn roof. It sees everything, and has never told.
    .j = The wind tries the shutters, one after another. People tell themselves that it is the wind.

scene-dawn =
    .a = The cock crows, none too sure of itself. People watch to see which chimneys start to smoke.
    .b = Frost has whitened the meadows. The first clogs clatter across the square, and stop at the well.
    .c = The smell of warm bread goes round the village. At the bakehouse, they wait to see how many loaves are left over.
    .d = The moon pales and leaves, fed or not. The bars come off the doors.
    .e = The dogs come out from under the beds. They sniff at every doorstep, tails down.
    .f = The bell-ringer climbs the steeple, not yet knowing which bell it will be.
    .g = Voices are low at the wash-house. Everyone looks at everyone else’s linen.
    .h = The forest steps back and turns into trees again. Neighbours nod from window to window, counting on their fingers.
    .i = The cows call to be milked, as if nothing were wrong. Somebody has to go outside.
    .j = A pale sun settles on the thatch. The constable starts going from door to door.

scene-quiet-dawn =
    .a = All of yesterday’s chimneys are smoking. Some eyes water, and the smoke gets the blame.
    .b = There will be no knell. For sheer joy, the bells are rung as for a wedding.
    .c = Nobody is missing, not even a hen. The old folk shake their heads: it is not natural.
    .d = The carpenter had set four planks aside. They can be a shelf.
    .e = All the bread is sold. Someone in the village may be very hungry this morning.
    .f = They knock at every door, and every door opens. Nobody knows what to say.
    .g = A candle is lit for a night without grief. A small one, as more may be needed.

scene-council =
    .a = The drum calls everyone under the lime tree. People happen to have brought their pitchforks.
    .b = Here, people have known each other from the cradle. It is amazing how much there is to bring up.
    .c = The village crams into the barn. Everyone studies their neighbour’s teeth, and smiles with lips shut.
    .d = The fields can wait. There are worse things than weeds to root out.
    .e = An old quarrel over a fence comes up. It has nothing to do with anything, and will count for a lot.
    .f = The inn is full, and nobody is drinking. They want clear heads, and tight tongues.
    .g = Who yawned in church? Who likes their meat rare? Everything is evidence now.
    .h = The gossips have already tried everybody. It only remains to pick from the heap.
    .i = They stand round the well, family by family. Then the families edge apart too.
    .j = By daylight, a wolf has rosy cheeks and asks after the children. Look carefully.

scene-condemned =
    .a = The pitchforks dip towards { $player }. This morning it was all good-days.
    .b = The well rope is fetched for { $player }. Someone points out that it will have to go back.
    .c = { $player } speaks of harvests shared and tools lent. All eyes stay on the ground.
    .d = The children are sent indoors. { $player } knows what that means.
    .e = { $player } gives a neighbour the key, and says not to forget the hens. The neighbour dares not answer.
    .f = The cart stops in front of { $player }. The old horse knows the way to the oak.
    .g = The constable reads out { $player }’s name, hat in hand. The crows settle in.
    .h = { $player } swears by every saint in the calendar. The village is past listening.
    .i = The torches close around { $player }. In that light, anybody’s eyes would look yellow.
    .j = { $player } looks back towards home. The soup is still on the fire.

scene-no-execution =
    .a = The pitchforks go back to the hay. People go home without saying good night.
    .b = The rope stays on the well. In the woods, they must think this a most obliging village.
    .c = Milking time ends the debate. The cows, at least, know what they want.
    .d = You do not hang a neighbour on a maybe. Not today.
    .e = The crows have waited for nothing. They know these parts, and will be back.
    .f = Everyone shouted, and nothing was settled. Three families are no longer speaking.
    .g = The sun goes behind the hill before they agree. Suddenly everyone is in a hurry.

scene-death-night =
    .a = No smoke comes from { $player }’s chimney. Several go together, and not quickly.
    .b = { $player }’s dog scratches at the door of the inn. It wants to be followed.
    .c = A clog is found in the middle of the lane. Further on, so is { $player }.
    .d = { $player }’s milk is still on the doorstep. Even the cat has left it alone.
    .e = The knell sounds, and work stops. At the wash-house, they already know that it is for { $player }.
    .f = { $player }’s shutters have been banging since dawn. Nobody is coming to fasten them.
    .g = A lantern is still burning by the pond. { $player } has no more need of it.
    .h = { $player }’s cattle are lowing in the byre. A neighbour goes to look, and comes back bareheaded.
    .i = One loaf is left on the bakehouse counter. It was { $player }’s, well done.
    .j = { $player } is found at the edge of the wood, under the first firs. The frost has spread a sheet.

scene-death-other =
    .a = The carpenter picks up the plane again. These planks are for { $player }.
    .b = One woman crosses herself, then the whole street does. They have just heard about { $player }.
    .c = The clock is stopped at { $player }’s. That is one more house where nobody will call.
    .d = { $player }’s field will not be harvested. It is the churchyard that is growing.
    .e = The bell rope has hardly stopped swinging. It is pulled again for { $player }.
    .f = { $player } is carried to the church on a ladder. The village suddenly seems very large.

## A card that a death shows

scene-card-villageois =
    .a = Nothing is found at { $player }’s but potatoes and an almanac.
    .b = There was nothing hard about those hands but the calluses.
    .c = Those nights, it now turns out, were spent sleeping.
    .d = The only secret was a good spot for mushrooms.
    .e = Under the bed there are no gnawed bones, only a sock of savings, nearly empty.
    .f = The hens are waiting at the door, in a row.
    .g = A spade stands at the end of a very straight furrow.
    .h = Search as they may, there is not one hair too many.

scene-card-loup-garou =
    .a = The nails lengthen, the muzzle shows, and the village takes a step back.
    .b = Under the Sunday shirt there was grey fur.
    .c = In the cellar are the bells of all the missing sheep.
    .d = For a moment, the shadow on the wall keeps two pointed ears.
    .e = At last it is clear why the silver never left the drawer.
scene-card-voyante =
    .a = On the table, a crystal ball mists over.
scene-card-sorciere =
    .a = The cauldron cools, and nobody can read the labels.
scene-card-chasseur =
    .a = The gun is not on its hook, and everybody ducks.
scene-card-cupidon =
    .a = There is a little bow under the pillow, and feathers everywhere.
scene-card-petite-fille =
    .a = Behind the shutter, a stool still stands at the height of the crack.
scene-card-salvateur =
    .a = That cloak is soaked from all the nights spent outside your doors.
scene-card-ancien =
    .a = All the memory of the village was in that one head.
scene-card-idiot =
    .a = The pockets are full of pretty pebbles, one for each of you.
scene-card-bouc-emissaire =
    .a = Next time it hails, it will be nobody’s fault.
scene-card-corbeau =
    .a = The fingers are stained with ink, and the handwriting looks familiar.
scene-card-renard =
    .a = A streak of red leaves the village, and the henhouses breathe again.
scene-card-montreur-d-ours =
    .a = The bear sits down at the end of its chain, and will not dance.

scene-card-soeur =
    .a = Half a locket hangs on a ribbon.
    .b = The sewing in the basket was meant for more than one pair of hands.
    .c = One more chair stands empty in the family home.
scene-card-villageois-villageois =
    .a = Here was the one person whom nobody doubted, and it was no help.
scene-card-enfant-sauvage =
    .a = The bed was never slept in: there is a nest of leaves under it.
scene-card-chien-loup =
    .a = The tracks run between the kennel and the forest, and nobody can tell which way.
scene-card-ange =
    .a = A white feather rises straight up, though there is no wind.
scene-card-grand-mechant-loup =
    .a = What big teeth those were, come to think of it.
scene-card-infect-pere =
    .a = The fangs are black, and people wonder whom they may have merely grazed.
scene-card-loup-blanc =
    .a = The fur is white as snow, and the forest does not howl for it.
scene-card-joueur-de-flute =
    .a = A tune that everyone was humming stops in the middle of a bar.

## Epilogues

scene-victory-village =
    .a = The moon rises round and full, and nothing answers it. There is dancing under the lime tree until morning, with every door wide open. Your children’s children will think it was a fairy tale.
scene-victory-loups =
    .a = No chimney smokes, and grass is already growing in the square. The wolves sleep in your beds in broad daylight, bellies round. The maps will just say “forest”.
scene-victory-loup-blanc =
    .a = The village feared the pack, and the pack feared nothing: both were mistaken. A single track leads away through the snow, white on white.
scene-victory-flute =
    .a = Three notes rise, and everyone puts down what they were holding. The village files out along the mountain path, smiling. It has never been seen since.
scene-victory-ange =
    .a = Two great wings unfold above the steeple. The Angel only ever wanted to leave, and you held the door.
scene-victory-lovers =
    .a = One window is still lit, with two shadows behind it. They were told that it would end badly. So it has, for everybody else.
scene-no-victory =
    .a = The bell rings by itself on windy days. Pedlars go the long way round, and no longer know why.
scene-no-victory-quiet =
    .a = The nights go by, and in the end the pitchforks are put away. A sheep does go missing now and then, but nobody asks.

## The short chronicle

scene-tale-opening =
    .a = Once upon a time, at the edge of a forest, there was a village of { $count } souls.

scene-tale-pack =
    .a = The wolves devour <b>{ $player }</b> ({ $card }).
    .b = The pack scratches at the door of <b>{ $player }</b> ({ $card }), who opens it.
    .c = <b>{ $player }</b> ({ $card }) meets the wolves on the way to the well.
    .d = The wolves are hungry, and <b>{ $player }</b> ({ $card }) lives close by.
    .e = The pack drags <b>{ $player }</b> ({ $card }) into the woods.

scene-tale-council =
    .a = The village hangs <b>{ $player }</b> ({ $card }) from the old oak.
    .b = The pitchforks turn on <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) climbs into the cart, with the neighbours looking on.
    .d = The village thinks it has its wolf, and executes <b>{ $player }</b> ({ $card }).
    .e = The rope is brought out for <b>{ $player }</b> ({ $card }).

# A card's name, for a host's scene.
with-its-article = { $id ->
        [cupidon] { $name }
       *[other] the { $name }
    }
