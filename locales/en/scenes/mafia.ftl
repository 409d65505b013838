# Mafia: rain, hats and short sentences.

scene-nightfall =
    .a = The rain starts again on the docks. A black sedan circles the block with its lights off.
    .b = The last tram takes away the people with alibis. The rest turn up their collars.
    .c = At the club, the band plays a little louder. That is what it is paid for.
    .d = The street lamps come on, one in three. The budget for the other two drives a limousine.
    .e = A phone rings in an empty booth. Twice, then nothing.
    .f = The restaurant’s sign says “closed”. At the back, a table is laid.
    .g = The officer on the corner looks at the time, then the other way. That will last until six.
    .h = A match flares in a doorway. Somebody has all night.
    .i = Fog comes up from the harbour and closes the city like a file. The blinds come down.
    .j = There are a lot of violin cases about tonight. No concert has been announced.

scene-dawn =
    .a = The presses ran until five. The ink still comes off on your fingers.
    .b = Day breaks, the colour of an ashtray. The city looks the way it feels.
    .c = The milk float does its round. Its driver has learned not to look into parked cars.
    .d = At the counter, the coffee is bitter and the radio is on. Everyone hushes for the headlines.
    .e = The pavements are hosed down. It happens every morning, so draw no conclusions.
    .f = The harbour whistle calls the dockers. The gulls have already heard the news.
    .g = At the precinct, the night shift hands in its report. A lot of people have proofread it.
    .h = The florist opens before anyone else. In this town, that is the weather forecast.
    .i = The neon goes off, and the hats go home to bed. The paper seller takes a deep breath.
    .j = The rain stops, for lack of witnesses. People open the paper at the obituaries.

scene-quiet-dawn =
    .a = The front page is about a pie contest. The editor is inconsolable.
    .b = The coroner has finished the crossword. That has never happened before.
    .c = The river gives nothing back this morning. City Hall calls it a victory over crime.
    .d = The lilies stay in their bucket. They may be marked down tonight, or they may not.
    .e = Everybody started their car, and everybody got to work. A fine morning.
    .f = There is no chalk on the pavement. Somebody, somewhere, may have some explaining to do.
    .g = Nothing to report, says the report. For once, it is true.

scene-council =
    .a = The courtroom smells of stale smoke and wet coats. All swear to tell the truth, or something like it.
    .b = Everybody was at the pictures. No two of them saw the same film.
    .c = The ceiling fan stirs the smoke and the lies. The clerk puts in a fresh ribbon.
    .d = There is nobody here but honest tradespeople. Some have very fine suits.
    .e = Everyone is lined up against the wall, under the lamp. You are the witness, and the suspect too.
    .f = The file is as thick as a phone book. Only the page that matters is missing.
    .g = The photographers are waiting on the steps. They need a face for the evening edition.
    .h = In this town everything can be bought but time. The courthouse clock is running.
    .i = The statements are gone through from the top. They have improved a good deal.
    .j = The gavel falls, and the hats come off. Crime is in the room, as it is at every ceremony.

scene-condemned =
    .a = Flashbulbs pop around { $player }. It will be a bad picture, and on the front page.
    .b = { $player } asks to make a call. It rings for a long time.
    .c = The cuffs close on { $player }. They fit anybody, which is the trouble with them.
    .d = { $player }’s alibi was solid concrete. This town has other uses for concrete.
    .e = { $player } lights a cigarette at the first try. The room knows style when it sees it.
    .f = { $player }’s lawyer shuts the briefcase, and thinks about dinner.
    .g = The van is waiting for { $player } in the yard. Its engine has been running since noon.
    .h = { $player } shouts that it is a frame-up. They all say that, and sometimes it is true.
    .i = The gavel comes down on { $player }’s name. At the back of the room, someone puts on a hat.
    .j = { $player }’s pockets are emptied into an envelope. A whole life, with room to spare.

scene-no-execution =
    .a = Case dismissed for lack of evidence. It was there this morning.
    .b = The jury has a sudden loss of memory. There is a lot of it about.
    .c = Everyone leaves by the front door. The photographers pack up their bulbs.
    .d = The van leaves empty. The driver gets paid either way.
    .e = The hearing ends on a technicality. It is the only thing that anyone could prove.
    .f = Justice is blind, and tonight it has a headache too. Come back tomorrow.
    .g = No culprit today. Somewhere, a cork is drawn.

scene-death-night =
    .a = { $player }’s hat is floating in dock number three. The rest comes in with the tide.
    .b = There is a chalk outline outside { $player }’s. It is a good likeness.
    .c = { $player } gets six lines on page four. The name is misspelt.
    .d = { $player }’s car sat at the lights all night. The wipers are still going.
    .e = A wreath is delivered to { $player }’s. There is no card, and it is paid for.
    .f = { $player }’s phone is off the hook. At the other end, the operator is still saying hello.
    .g = Forty windows overlook the alley where { $player } is found. Forty people were looking elsewhere.
    .h = { $player }’s coffee goes cold on the counter. In the end the owner drinks it, and wipes the slate.
    .i = { $player } had a ticket for the seven o’clock train. Yesterday’s would have been better.
    .j = At { $player }’s, the record has been going round for hours. At last the neighbours complain.

scene-death-other =
    .a = The morgue opens another drawer. The tag says { $player }.
    .b = Extra, extra. This time the headline is { $player }’s.
    .c = { $player } will not be testifying. The file gets that much thinner.
    .d = Someone lays a raincoat over { $player }. The rain does the rest.
    .e = { $player }’s account is closed. This town does not let a tab run.
    .f = The florist takes down { $player }’s name, and asks how it is spelt. Business is good.

## A card that a death shows

scene-card-townie =
    .a = A clean record and the rent paid: that never protected anybody.
    .b = The wallet holds three notes and a holiday snap.
    .c = The violin case had a violin in it.
    .d = The alibi was true from start to finish.
    .e = The only offence on file is a parking ticket.
    .f = At the works, a time card waits in the rack.
    .g = Nobody had ever thought of offering a bribe.
    .h = The secret notebook was a shopping list.

scene-card-goon =
    .a = It is an expensive suit, with a bulge under the arm.
    .b = In the boot of the car are a shovel and two bags of cement.
    .c = Twelve limousines will follow the hearse, and nobody will know anybody.
    .d = Stated occupation: importer of olive oil.
scene-card-cop =
    .a = The badge was pinned under the lapel, and was not for sale.
scene-card-deputy =
    .a = A brand-new star was still in its box.
scene-card-miller =
    .a = The white powder on those sleeves was flour.
scene-card-doctor =
    .a = The black bag lies open, with nobody to use it.
scene-card-bodyguard =
    .a = Those shoulders were used to going in first.
scene-card-roleblocker =
    .a = A lot of people will now be on time for their appointments.
scene-card-jailkeeper =
    .a = A heavy ring of keys hits the tiles.
scene-card-vigilante =
    .a = One wall at home is covered in clippings, joined with red thread.
scene-card-tracker =
    .a = The soles were worn through, all on other people’s errands.
scene-card-watcher =
    .a = In the doorway across the street there is a heap of cigarette ends.
scene-card-bus-driver =
    .a = The night bus stays at the depot, with nobody to mix up the stops.

scene-card-mason =
    .a = The ring bears a square and compasses.
    .b = There was always something odd about that handshake.
    .c = At the lodge, a chair is turned to the wall.
scene-card-bulletproof =
    .a = It was a good vest, but it did not cover everything.
scene-card-paranoid-gun-owner =
    .a = Nine locks, six shotguns, and right all along.
scene-card-vengeful =
    .a = The book of grudges had reached its third volume.
scene-card-governor =
    .a = The flags are at half mast, and the pardoning pen is dry.
scene-card-doublevoter =
    .a = Two voting cards are found, both in order.
scene-card-innocent-child =
    .a = Even in this town, people look at their shoes.
scene-card-godfather =
    .a = An armchair stands empty at the back of the restaurant, and there is no ring left to kiss.
scene-card-mafia-roleblocker =
    .a = Those invitations for a drink were hard to refuse, and now it is clear why.
scene-card-rolecop =
    .a = That card index knew more than the police’s.
scene-card-framer =
    .a = At { $player }’s they seize eleven passports, and a confession in your handwriting.
scene-card-redirector =
    .a = The street map was wrong in every detail, and beautifully drawn.
scene-card-strongman =
    .a = It will take eight bearers, and a wider door.
scene-card-ninja =
    .a = It is the first time that anyone has had a good look at that face.
scene-card-serial-killer =
    .a = The detectives go down to the cellar, and come up very pale.
scene-card-survivor =
    .a = The tinned food would have lasted ten years.
scene-card-jester =
    .a = The face keeps a smile that makes everyone uneasy.
scene-card-executioner =
    .a = In one pocket is a single photograph, full of pinholes.

## Epilogues

scene-victory-town =
    .a = The last file is closed, and the corner restaurant serves nothing but meals. The rain stops. Nobody knew that the city was this colour.
scene-victory-mafia =
    .a = There was no coup, only handshakes. The judge, the paper and the harbour now have the same owner. The city has never been so quiet, and you are advised to like it.
scene-victory-serial-killer =
    .a = The Town watched the Mafia, and the Mafia watched the Town. Somebody very polite wipes a knife, returns the room key, and looks up the trains.
scene-victory-lovers =
    .a = A convertible leaves town at dawn, with two suitcases and no witnesses. Two sides betrayed, and no regrets. Nobody looks in the mirror.
scene-no-victory =
    .a = Every score is settled. The morning paper stays in its bundle on the kerb, and the rain reads it.
scene-no-victory-quiet =
    .a = Nobody shoots any more, and nobody talks. It is called an arrangement, and the city has seen worse.
scene-won-jester =
    .a = In the cemetery, one grave seems to be laughing: the Jester got the trial of a lifetime.
scene-won-executioner =
    .a = The Executioner, meanwhile, got the only head that mattered.
scene-won-survivor =
    .a = And somebody climbs out of a cellar without a scratch: surviving was the whole plan.

## The short chronicle

scene-tale-opening =
    .a = It was raining when the case began. The file held { $count } names, and as many alibis.

scene-tale-pack =
    .a = The Mafia settles up with <b>{ $player }</b> ({ $card }).
    .b = <b>{ $player }</b> ({ $card }) gets into a black sedan, and does not get out.
    .c = The family sends its regards to <b>{ $player }</b> ({ $card }).
    .d = The Mafia takes <b>{ $player }</b> ({ $card }) to see the harbour.
    .e = A contract goes out on <b>{ $player }</b> ({ $card }), and is honoured.

scene-tale-council =
    .a = The court sends <b>{ $player }</b> ({ $card }) to the chair.
    .b = The town hands the bill to <b>{ $player }</b> ({ $card }).
    .c = The alibi of <b>{ $player }</b> ({ $card }) does not convince the jury.
    .d = The gavel falls for <b>{ $player }</b> ({ $card }).
    .e = <b>{ $player }</b> ({ $card }) leaves the hearing in the van.

# A card's name, for a host's scene.
with-its-article = { $id ->
       *[other] the { $name }
    }
