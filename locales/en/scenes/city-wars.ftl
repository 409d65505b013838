# City Wars, in both editions: a besieged city of the next century, told in short, cold sentences.

scene-nightfall =
    .a = The sectors go dark one after another, from the docks to the towers. The screens show one last message: stay indoors.
    .b = Steel shutters come down all along the avenue. They are excellent against whatever is outside.
    .c = The last monorail returns to the depot, empty. A warm rain wipes the footprints off the platform.
    .d = The patrol drones return to their docks, batteries flat. The city has no eyes until morning.
    .e = The siren rises, holds its note and falls. Everyone changes their door code for the third time.
    .f = A searchlight sweeps the barricades, then burns out. Nobody offers to go and fix it.
    .g = The radio plays nothing but static. Listen closely, and it seems to breathe.
    .h = One sign still flickers over the empty street. It promises a bright future, in twelve easy payments.
    .i = The shelters lock with the sound of a bank vault. People look at who they are now locked in with.
    .j = The network goes to standby. In the dark, a thousand red diodes look like eyes.

scene-dawn =
    .a = A white sun cuts through the smog. The terminals reboot, and the list of residents loads line by line.
    .b = The airlocks sigh open. The air smells of ozone and wet concrete.
    .c = The street-cleaning robots come out first. People watch which way they go.
    .d = The loudspeakers wish everyone an excellent day. The recording dates from before the war.
    .e = The night’s camera feeds are wound back. As always, eight hours of snow.
    .f = The queue forms at the ration dispenser. Everyone knows who ought to be in front and behind.
    .g = The generators cough, then catch. The windows light up one by one, and are counted.
    .h = Daylight slides down the towers, and takes an hour to reach the street. Down below, the census has already begun.
    .i = Every wristband buzzes at once. The night’s report is in.
    .j = The relief climbs the barricades. Nothing came from outside, which is just what worries them.

scene-quiet-dawn =
    .a = The board shows zero losses. A technician thumps it, to be sure.
    .b = The ambulance waited all night with its engine running. It goes back empty.
    .c = Every badge has checked in. The system flags this as an anomaly.
    .d = All of yesterday’s pulses are still beating. Some are a little fast.
    .e = Caught short, the morning bulletin runs the weather. Acid rain, with bright spells.
    .f = There is no name to add to the memorial wall. Nobody dares call it a truce.
    .g = The scanners pick up nothing. In this city, that only means that something was missed.

scene-council =
    .a = The armoured doors of City Hall close. The scanner at the entrance has passed everybody.
    .b = The faces go up on the big screen, ten metres high. At that size, every blink is a confession.
    .c = The mainframe was asked to name the culprit. It said “insufficient data”, and locked itself.
    .d = The microphones come on with a whine. Everything said will be archived, then twisted.
    .e = The meeting is held among sandbags, under a cracked ceiling. The enemy has a chair like everyone else.
    .f = The lie detector melted during testing. This will have to be done the old way.
    .g = Weapons are left at the cloakroom. That leaves words, which have a longer range.
    .h = The voting consoles light up. There is one button, and no key to undo what follows.
    .i = A Maverick sweats, falters and takes offence like anyone else. That is exactly the problem.
    .j = The countdown starts above the rostrum. It alone suspects nobody.

scene-condemned =
    .a = { $player }’s portrait turns red on every screen. The doors of the hall lock.
    .b = A spotlight swings onto { $player }. Two drones come down from the ceiling, in no hurry.
    .c = { $player }’s badge beeps, then beeps again. Access denied, everywhere.
    .d = { $player } tries to answer, but the microphone is already off. People watch the lips move.
    .e = A synthetic voice reads out { $player }’s sentence. It gets the name wrong, and thanks everyone for listening.
    .f = { $player }’s whole file scrolls past, from birth to this evening. It takes four seconds.
    .g = A line of light comes on at { $player }’s feet. It leads to the lift that only goes down.
    .h = The guards close in on { $player }. Only yesterday they were sharing rations.
    .i = The containment field closes around { $player }. From inside, every face is a blur.
    .j = { $player } is handed a tablet, to accept the terms. There is only one box to tick.

scene-no-execution =
    .a = The verdict screen stays black. The doors reopen and everyone walks out, the enemy included.
    .b = The system was expecting a name. Timed out, session closed.
    .c = The drones go back up to the ceiling, claws empty. They almost look disappointed.
    .d = Hours of recording, and no decision. The file goes to the archive with the others.
    .e = The cell will stay empty tonight. It may be the safest place in the city.
    .f = The press release speaks of a frank and constructive exchange. Two people had to be pulled apart.
    .g = The city saves itself a sentence. The war gives no credit.

scene-death-night =
    .a = { $player }’s wristband stopped transmitting in the night. The line is perfectly flat.
    .b = At { $player }’s, the alarm has been ringing for an hour. The machine has made the coffee.
    .c = A street drone reports an obstruction in the road. It is { $player }.
    .d = { $player }’s door has to be cut open with a laser. The medics come out at a walk.
    .e = { $player }’s last message never left the outbox. It began with “I think that”.
    .f = { $player }’s ration waits in the dispenser. Hungry as they are, nobody touches it.
    .g = One window stays dark on the fortieth floor. It is { $player }’s.
    .h = { $player } is found ten paces from a shelter. The rain has already cleaned up everything else.
    .i = { $player }’s house robot wanders the corridor. It asks everyone whether it should keep the meal warm.
    .j = The census sticks at { $player }’s name, retries, then moves on. The machine is a quick learner.

scene-death-other =
    .a = An alarm sounds, very briefly. The dot that stood for { $player } vanishes from the map.
    .b = The population counter drops by one unit. The unit was called { $player }.
    .c = Three shocks, no response. The time is noted next to { $player }’s name.
    .d = { $player }’s profile goes offline. Contacts receive a notification, and a discount on flowers.
    .e = A stretcher cuts through the crowd towards { $player }. It leaves without a siren.
    .f = The memorial wall engraves { $player }’s name. A second wall will soon be needed.

## A card that a death shows

scene-card-habitant =
    .a = The scan finds no implant and no weapon, only a travel pass.
    .b = The file is one line long, and the line was true.
    .c = In the locker are a lunch tin and a photo from before the war.
    .d = Someone will have to water the plant, the last on that floor.
    .e = The search history holds nothing but recipes and timetables.
    .f = It is one more name that the history books will file under “population”.
    .g = There were two payments left on the flat.
    .h = The neighbours mostly remember a hello in the lift.

scene-card-maverick =
    .a = Under the synthetic skin, a red light takes a long time to go out.
    .b = A sleeve tears open on a barrel that is still warm.
    .c = The memory banks held a plan of every flat, yours included.
    .d = What runs across the floor is not blood, and it eats the concrete.
    .e = A hidden transmitter sends one last call, on a forbidden frequency.
scene-card-pandemoniaque =
    .a = The sector is sealed: those circuits are crawling with code that is still looking for a host.
scene-card-repenti =
    .a = In the memory banks is a letter of apology, rewritten four hundred times.
scene-card-opportuniste =
    .a = The coat was reversible, and worn on both sides.
scene-card-speakerine =
    .a = Every screen shows the test card, and the city blinks at last.
scene-card-cupidon =
    .a = The dating service shuts down, with a success rate that nobody dares to check.
scene-card-voyante =
    .a = Those screens used to show the back of every face, and now reflect only the room.
scene-card-peste =
    .a = In the air ducts they find a torch and some sweet wrappers.
scene-card-sniper =
    .a = On the highest roof, a scope is still trained on the street.
scene-card-ingenieur =
    .a = From that belt hung the keys to every machine, and not one has a label.
scene-card-appat =
    .a = The running shoes were laced, as they always were.
scene-card-infirmiere =
    .a = At the clinic, the night light goes out for the first time.
scene-card-procureur =
    .a = The safe is full of case files, and the combination goes to the grave.
scene-card-bouc =
    .a = Somebody else will have to be blamed when the lifts break down.
scene-card-h4cker =
    .a = In a basement, twelve screens say “connection lost” together.
scene-card-avocat =
    .a = The finest speech of a career stays in the briefcase.
scene-card-hunter =
    .a = One finger has not left the trigger, and everyone takes a step back.

## Epilogues

scene-victory-habitants =
    .a = For the first time, the evening siren does not sound. The barricades come down, every sign is lit, and nobody goes to bed. It will take years to learn to pass a neighbour again.
scene-victory-mavericks =
    .a = The lights turn green, the trains leave on time, and nothing breathes. The Mavericks take off their faces, having no more use for them. On the map, the next city starts to blink.
scene-victory-speakerine =
    .a = No more sides, no more war, no more questions. The whole city smiles at its screen, with one and the same smile. Stay tuned: the programme will never end.
scene-victory-lovers =
    .a = Two signals still shine on the map, so close that they look like one. No program had allowed for this. They switch the city off as they leave.
scene-victory-habitants-regicide =
    .a = The Dictator falls, and the regime’s codes with it. The doors open, the crowd floods the palace, and learns whom it really served.
scene-victory-mavericks-regicide =
    .a = Every defence answered to a single voice, and that voice is silent. The Mavericks have only to push the door.
scene-no-victory =
    .a = The morning census takes a millisecond. The loudspeakers wish the empty streets an excellent day, and will for a thousand years.
scene-no-victory-quiet =
    .a = No treaty was signed: the war has simply gone to standby. Everyone keeps their mask, and a weapon under the pillow.

## The short chronicle

scene-tale-opening =
    .a = City archives, declassified. When the gates closed, the census held { $count } names.

scene-tale-pack =
    .a = The Mavericks’ raid reaches <b>{ $player }</b> ({ $card }).
    .b = The Mavericks force the door of <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) does not reach the shelter before the Mavericks do.
    .d = The Mavericks strike <b>{ $player }</b> ({ $card }) from the census.
    .e = During curfew, the Mavericks cut down <b>{ $player }</b> ({ $card }).

scene-tale-council =
    .a = The council unplugs <b>{ $player }</b> ({ $card }).
    .b = The city turns on <b>{ $player }</b> ({ $card }).
    .c = <b>{ $player }</b> ({ $card }) takes the lift of the condemned.
    .d = The verdict deletes <b>{ $player }</b> ({ $card }).
    .e = The council’s drones take <b>{ $player }</b> ({ $card }) away.
scene-tale-poison =
    .a = The Nurse gives <b>{ $player }</b> ({ $card }) an injection that cures nothing.
scene-tale-sniper =
    .a = From a rooftop, the Sniper brings down <b>{ $player }</b> ({ $card }).
scene-tale-shot =
    .a = The Hunter’s last shot is for <b>{ $player }</b> ({ $card }).
scene-tale-sacrifice =
    .a = <b>{ $player }</b> ({ $card }) dies so that their love may live.
scene-tale-borrowed-time =
    .a = With every attacker dead, <b>{ $player }</b> ({ $card }) runs out of borrowed time.

# A card's name, for a host's scene.
with-its-article = { $id ->
        [cupidon] { $name }
       *[other] the { $name }
    }
