# Ankh-Morpork: dry, unhurried, and sure that somebody is making money out of this.

scene-nightfall =
    .a = The sun leaves the city with visible relief. Honest folk go home, which does little to clear the streets.
    .b = The fog climbs out of the river, feels along the walls and picks its keyholes. Dressers are pushed against doors.
    .c = The Watch announces that all is well. It does so quietly, so as not to attract attention.
    .d = The city’s bells spend a good ten minutes striking the same hour. When they stop, there might be hoofbeats.
    .e = The Mended Drum shows its last customers out, by the window. Even they go straight home.
    .f = In the Shades, nobody notices the difference. Everywhere else, the candles are blown out.
    .g = The wizards of the University have studied the threat and taken steps. They will dine twice.
    .h = The price of bolts has tripled since noon. So has that of crowbars, at the same stall.
    .i = The gargoyles turn to face the wall. They would rather not be called as witnesses.
    .j = In the Street of Small Gods, people pray to the whole pantheon in alphabetical order. The gods are at dinner, and have placed their bets.

scene-dawn =
    .a = The light pours over the roofs like warm syrup. It hesitates before touching the river.
    .b = A cock crows, and is promptly made into a pie. The city opens one eye and checks its purse.
    .c = The smell is first up, as it is every morning. The citizens follow, counting each other.
    .d = The Watch emerges from the sheltered spot where it has been patrolling all night. It will now take note of things.
    .e = Shutters open by the width of a crossbow. People ask after their neighbours, especially those with good furniture.
    .f = The world did not end last night. The rent is therefore due.
    .g = The clacks towers start up in the mist. News is charged by the word, so this will be brief.
    .h = The first sausage seller is already out. If there is to be a crowd, it will want feeding.
    .i = The gravedigger makes the rounds with a tape measure and a smile, and greets everyone from head to foot.
    .j = Rain falls on Ankh-Morpork, and comes off worse. The roll is called in doorways.

scene-quiet-dawn =
    .a = Not a single corpse. The Assassins’ Guild wishes it known that it is not responsible.
    .b = Everyone is still breathing. Given the city’s air, that is two achievements.
    .c = The Watch puts the calm down to its vigilance. People are kind enough not to laugh very loudly.
    .d = The undertakers speak of a disastrous season. They are thinking of applying for a grant.
    .e = The river has been dragged, with pickaxes. There was nobody new in it.
    .f = Several heirs put their black suits back in the wardrobe. They can barely hide their feelings.
    .g = Seven temples claim the miracle. The brawl is set for eleven.

scene-council =
    .a = The crowd gathers in Sator Square. It has no opinion yet, but it has brought firewood.
    .b = The Guilds have sent observers. The Thieves’ are moving through the crowd, issuing receipts.
    .c = The city’s justice rests on a simple principle: it must be somebody. The rest is detail.
    .d = Windows over the square are already being let. Suspects get a discount.
    .e = Everyone is presumed innocent, out of politeness. Politeness has never lasted long here.
    .f = A dwarf and a troll have agreed that the matter is serious. Both had to sit down afterwards.
    .g = The Lawyers’ Guild offers to shed some light, at the usual rate. It is decided to stay in the dark.
    .h = Enemies of the city are asked to kindly raise a hand. It was worth a try.
    .i = Rumour has been round the city three times before the meeting opens. It is in excellent shape.
    .j = Everyone has something to hide, as is the custom. The trick is to find who is hiding the end of the world.

scene-condemned =
    .a = { $player } demands a fair trial. The crowd always enjoys a joke.
    .b = { $player } is led to the middle of the square. The sausages, for once, will be cooked through.
    .c = { $player } learns that there will be a charge for the wood. The city prefers payment in advance.
    .d = The Alchemists offer to light the fire for { $player }. They are turned down, as people are fond of the district.
    .e = { $player } speaks some very fine last words. They are on sale at the exit, misspelt.
    .f = The Watch arrests { $player } with great firmness. It had only been waiting to be told whom.
    .g = { $player } appeals to civil rights. A scholar confirms that there used to be some.
    .h = It is nothing personal, { $player } is assured. Would they mind holding the matches?
    .i = { $player } has never drawn such a crowd. It is a consolation, if a brief one.
    .j = A doubt is raised about { $player }. But the wood has been delivered, and there are no refunds.

scene-no-execution =
    .a = The wood will stay as dry as the climate allows. The public wants its money back for a free show.
    .b = The city has shown mercy. It swears that this was an accident.
    .c = The executioner packs up the tinderbox. It is piecework, as everyone is loudly reminded.
    .d = For want of a culprit, a committee is appointed. It has already ordered lunch.
    .e = The angry mob has lost track of whom it is angry with. It goes for a drink, torches and all.
    .f = By the time the talking ends, the pyre has been stolen. This suits everybody.
    .g = The unsold sausages go back in their tray. They, at least, are sure to see the next council.

scene-death-night =
    .a = { $player } is found on the Ankh. Not in it: that would have taken a spade.
    .b = { $player } does not come down to breakfast. The landlady observes a minute’s silence, then lets the room.
    .c = The Watch has examined { $player } from every angle. It suspects death, but is keeping an open mind.
    .d = { $player }’s hourglass ran out in the night. It had looked so well stocked.
    .e = { $player }’s boots have been on sale since dawn. That is how the family finds out.
    .f = There is no receipt on { $player }’s body. The Guilds are outraged at such unlicensed work.
    .g = { $player } had six bolts fitted. They are all intact, and the locksmith plans to advertise the fact.
    .h = Everyone in { $player }’s street was fast asleep. They say so before being told why it matters.
    .i = { $player } owed money to half the district. Seldom has grief been so sincere.
    .j = An Igor calls at { $player }’s with a bucket of ice. Igors, alas, are never early.

scene-death-other =
    .a = { $player } abruptly stops paying tax. The authorities accept only one excuse, and this is it.
    .b = A ring forms around { $player }. Someone calls for a doctor, but surely enough harm has been done.
    .c = { $player } gets up, dusts off, and notices the body still on the ground. The rest is no business of the city’s.
    .d = The gravedigger adds { $player } to the list, and thinks about taking on an apprentice.
    .e = { $player } had one chance in a million of pulling through. It must have been slightly more, or slightly less.
    .f = { $player } leaves Ankh-Morpork by the only gate without a toll. The city is looking into it.

## A card that a death shows

scene-card-citoyen =
    .a = The city has lost a taxpayer, and feels it keenly.
    .b = There were no secrets in those pockets, and by now there is nothing else.
    .c = A life with no mystery in it: in Ankh-Morpork, that did look suspicious.
    .d = The lodgings are searched, and yield only washing-up.
    .e = History will forget the name, though the grocer will not.
    .f = No scythe and no spells, only an umbrella.
    .g = Complaining was the only power there, and it saw a lot of use.
    .h = The census is shorter by one perfectly ordinary line.
scene-card-mort =
    .a = Under the cloak are a lipless grin and a note: I SHALL CALL AGAIN.

scene-card-cavalier =
    .a = In a livery stable, a very large horse waits for someone to settle its bill.
    .b = Under the bed are a saddle, and a map of the world with a cross through it.
    .c = The end of days will have to revise its marching order.
    .d = The spurs are still smoking, and nobody dares to steal them.
scene-card-famine =
    .a = A pair of scales clatters on the cobbles, and the whole city has second helpings.
scene-card-mort-aux-rats =
    .a = A scythe the size of a toothpick is picked up, and there is dancing in the cellars.
scene-card-hrun =
    .a = It takes four men to lift the sword, and one to fold the loincloth.
scene-card-vampire =
    .a = There remain a red-lined cape and a small heap of dust, and the price of garlic collapses.
scene-card-dragon =
    .a = That explains the scales on the stairs, and the very modest heating bill.
scene-card-carotte =
    .a = You could see your face in that breastplate, and even the thieves take off their hats.
scene-card-dame =
    .a = Two dice roll from an open hand, and every gambler in the city loses at once.
scene-card-veterini =
    .a = At the palace, a file on each of you now awaits a reader.
scene-card-jeanson =
    .a = The tomb, built to its occupant’s own design, is three inches long and plays the organ.
scene-card-vimaire =
    .a = A cigar goes out in the gutter, beside a dented badge.
scene-card-detritus =
    .a = The Watch loses a sergeant, and the city gains a hill.
scene-card-bibliothecaire =
    .a = A banana lies half eaten on a desk, and the grimoires strain at their chains.
scene-card-meme =
    .a = A pointed hat stays on its peg, and the bees are the first to be told.
scene-card-econome =
    .a = Pills roll in all directions, and the University will notice in about a term.

## Epilogues

scene-victory-citoyens =
    .a = The end of the world is cancelled for lack of attendance. Ankh-Morpork celebrates with a modest fire, then sells souvenirs. By the next day, everyone knew all along.
scene-victory-citoyens-duel =
    .a = It came down to one monster and one local, at the wrong hour for the monster. Nobody grows up in Ankh-Morpork without learning where to kick.
scene-victory-apocalypse =
    .a = Hooves ring on the Brass Bridge, and nobody is left to ask for the toll. The sky is rolled up like a carpet, the seas leave, the stars close. The Ankh will take a few more days to notice.
scene-victory-apocalypse-duel =
    .a = Two figures face each other in the empty square. One has arguments, and the other has the end of the world. It is a short discussion.
scene-victory-vampire =
    .a = The city is very quiet, and will be until sunset. The Vampire orders curtains for the palace. There have been governments that bled people more.
scene-victory-vampire-bites =
    .a = This morning everyone wears a scarf and finds the daylight rather harsh. Nobody saw the city fall: it was taken in small sips.
scene-victory-dragon =
    .a = A vast shadow settles on the palace, which becomes a bungalow. The Dragon stretches out on the city’s gold, and will find out tomorrow that it is brass.
scene-victory-dragon-ashes =
    .a = There is not a hero left, nor indeed an eyebrow. The survivors consider the Dragon, then their options, and shout “long live the king”.
scene-victory-lovers =
    .a = Two hearts from opposite sides watch evening fall on the Ankh, breathing through their mouths. It has cost them an entire city. Rents, at least, will come down.
scene-no-victory =
    .a = Nobody is left, not even to end the world. The rats inherit the city, and its administration improves at once.
scene-no-victory-quiet =
    .a = After so much waiting, the end of the world has taken lodgings and opened a small shop. Ankh-Morpork does this to all its invaders.

## The short chronicle

scene-tale-opening =
    .a = That year, the end of the world came by Ankh-Morpork. The city had { $count } inhabitants worth suspecting.

scene-tale-pack =
    .a = The Horsemen dismount at the home of <b>{ $player }</b> ({ $card }).
    .b = The Apocalypse makes do, for now, with <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) opens the door to the Horsemen, expecting a delivery.
    .d = The Horsemen ride over <b>{ $player }</b> ({ $card }).
    .e = The Horsemen have an appointment with <b>{ $player }</b> ({ $card }), who has not been told.

scene-tale-council =
    .a = The city burns <b>{ $player }</b> ({ $card }), with conviction.
    .b = The pyre goes to <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) lights up Sator Square for much of the evening.
    .d = After due thought, or thereabouts, they burn <b>{ $player }</b> ({ $card }).
    .e = Justice takes its course, and <b>{ $player }</b> ({ $card }) goes up in smoke.

# A card's name, for a host's scene.
with-its-article = { $id ->
        [guerre] { $name }
        [pestilence] { $name }
        [chaos] { $name }
        [famine] { $name }
        [hrun] { $name }
        [jeanson] { $name }
        [meme] { $name }
        [mort] { $name }
        [carotte] { $name }
        [veterini] { $name }
        [vimaire] { $name }
        [detritus] { $name }
       *[other] the { $name }
    }
