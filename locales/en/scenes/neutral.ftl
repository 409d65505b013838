# Scenes that fit any setting: for a book with no voice of its own, or one that has used up its own.
# Each attribute is a variant. docs/languages.md says what a scene may and may not tell.

scene-nightfall =
    .a = The conversations die out one by one. Everyone withdraws with their suspicions, and checks the door twice.
    .b = People wish each other good night. Some of them mean it.
    .c = Darkness takes the corners first, then the rest. Everything that was said today is about to have consequences.
    .d = The last light holds out a little longer. Then there are only noises, and imagination to explain them.
    .e = Silence returns, heavier than the quarrels. People lie down without closing their eyes.
    .f = Faces fade into the dark. It is a relief for those who have had to arrange theirs all day.
    .g = Everyone goes over what they said, and who was listening. It is too late to take back a word.
    .h = Everyone has to sleep some time. Those who stay awake are counting on it.
    .i = People part without quite turning their backs. The way home has never seemed so long.
    .j = The cold comes in with the dark. Somewhere, a mind is already made up.
    .k = Not a voice, not a footstep. The coming hours belong to those who know how to use them.

scene-dawn =
    .a = The light returns, and promises nothing. People come out and look for the faces they know.
    .b = One door opens, then another. Nobody dares to count yet.
    .c = The night withdraws and keeps its explanations. It remains to be seen what it has left.
    .d = People wake with a slightly shameful relief. Then they think of the others.
    .e = The shadows shrink back to their usual size. One look around shows that nobody slept well.
    .f = Someone starts to call the names, softly. Every answer takes a little too long.
    .g = The morning looks innocent. So does everybody here.
    .h = The familiar sounds come back one after another. People listen for any that are missing.
    .i = People gather where they did yesterday. The first to arrive keep an eye on the way in.
    .j = There is enough light to see by. All that is needed is the courage to look.
    .k = The long wait is over. The news travels faster than the greetings.

scene-quiet-dawn =
    .a = They count, then count again. The total refuses to drop.
    .b = The night has taken nobody. It would be a comfort, if only one knew why.
    .c = The last straggler turns up, yawning. There are very nearly hugs.
    .d = No scream, and no new empty place. The calm feels like a held breath.
    .e = Some had prepared a few solemn words. They will keep for another time.
    .f = Everyone from last night is here. Somebody is surely put out about it.
    .g = A nervous laugh breaks out, and spreads. It does not last.
    .h = Luck, cunning or clumsiness: death has missed a turn. Everyone already has a theory.
    .i = The bad news does not come. People wait for it a little longer, out of habit.
    .j = Here is a morning without mourning. It is a reprieve, and nobody mistakes it for peace.

scene-council =
    .a = The circle forms. Everyone has a name in mind, and waits for someone else to say it.
    .b = All agree to stay calm and keep to the facts. The agreement lasts a minute.
    .c = To speak is to show your hand. To keep quiet is worse.
    .d = Seats are chosen with care. It is noticed who sits next to whom.
    .e = Everyone here swears to their good faith. That is at least one oath too many.
    .f = Proof is in short supply, and certainty is not. It will have to do.
    .g = Everyone’s remarks are brought out again, word for word. They have taken on a new meaning.
    .h = Someone clears their throat. The whole room takes it for a confession.
    .i = The truth is here, sitting among you. It has no plans to ask for the floor.
    .j = A mistake will be costly, and so will hesitation. The floor belongs to whoever takes it.
    .k = Friendships are left at the door. They may be collected afterwards, if still wanted.
    .l = People study each other like strangers. Nobody looks guilty, or else everybody does.

scene-condemned =
    .a = { $player }’s name drops into the silence. A space clears all around.
    .b = { $player } looks for a friendly eye. They are all busy elsewhere.
    .c = { $player } had one more argument. The time for arguments is over.
    .d = { $player } is asked to stand. It seems to take for ever.
    .e = A name was needed, and it is { $player }’s. Everyone hopes very hard that it is the right one.
    .f = { $player } asks to hear the result again. It does not change.
    .g = Those next to { $player } take a step away. They will say that they suspected it all along.
    .h = { $player } hears the sentence without blinking. There is no telling whether that is innocence or practice.
    .i = The hubbub stops dead. { $player } understands before being told.
    .j = { $player } looks at the gathering, face by face. Several will remember it for a long time.
    .k = Nobody wants to tell { $player }. In the end someone does, too fast and too loud.
    .l = { $player } lets out a small laugh. Nobody joins in.

scene-no-execution =
    .a = Many words, and no sentence. People leave with the suspicions they came with.
    .b = Doubt has the last word. Someone in the gathering breathes more easily.
    .c = They will call it prudence. They will soon know whether it was.
    .d = The pointing fingers drop. Nobody is satisfied, which is a kind of agreement.
    .e = The meeting comes apart without a conclusion. Today’s accused will forget nothing.
    .f = No innocent will pay for this council. Nor will anyone guilty.
    .g = The decision is put off until later. That assumes there will be a later.
    .h = Everyone was waiting for the others to decide. So were the others.
    .i = The council rises with clean hands. They shake a little.
    .j = Enough was said to offend everyone. It was not enough to doom anyone.
    .k = The chance goes by. People watch it go, and blame each other.
    .l = The verdict amounts to a shrug. The danger is just where it was.

scene-death-night =
    .a = They call for { $player }, once, then twice. By the third time they know.
    .b = { $player }’s door is ajar. Nobody wants to push it.
    .c = { $player } had said “see you tomorrow”. It was a rash thing to promise.
    .d = { $player }’s place stays empty. Everyone avoids looking at it, and sees nothing else.
    .e = They find { $player } at first light. There is nothing left to do but tell the others.
    .f = Someone comes running back from { $player }’s. One look makes questions needless.
    .g = { $player }’s things are laid out for the day. They will have to wait.
    .h = { $player } will not see this morning. Nobody heard a thing, or nobody is saying.
    .i = At first they think that { $player } is still asleep. They would like to think so for longer.
    .j = One voice is missing this morning, and it is { $player }’s. Its last words suddenly carry weight.
    .k = The night stopped at { $player }’s. It left no note.

scene-death-other =
    .a = A cry turns every head. For { $player }, it is already too late.
    .b = The news goes from mouth to mouth. It bears { $player }’s name.
    .c = People look round for { $player }. They will be looking a long time.
    .d = { $player }’s story breaks off in mid-sentence. Nobody will hear the end of it.
    .e = Someone kneels beside { $player }, then shakes their head. The circle draws tighter.
    .f = { $player }’s name has to be struck off. The hand hesitates, then does it.
    .g = { $player } had plans for what came next. What comes next will have to manage.
    .h = There was no time to say goodbye to { $player }. There never is, here.
    .i = Misfortune knows the way by now. It goes straight to { $player }.
    .j = A sheet is drawn over { $player }. The questions stay uncovered.
    .k = Silence falls around { $player }. This one will not be broken.
    .l = { $player } leaves the story without a bow. Those who remain count each other sidelong.

## Epilogues

scene-victory =
    .a = There is nothing left to hide, and nobody left to convince. The winners will tell this story their own way, and no one will contradict them.
scene-victory-lovers =
    .a = Everything stood between these two hearts, starting with their sides. They lied to everyone but each other, and the future is theirs.
scene-victory-parity =
    .a = One day heads are counted, and the sum has turned. Those who were hiding no longer need to lower their voices.
scene-victory-all =
    .a = It was done quietly, one person after another. By the time anyone thought to worry, there was nobody left to warn.
scene-victory-win-now =
    .a = Everyone was watching the battle. Somebody was playing a different game, and has just won it.
scene-no-victory =
    .a = The last voice has fallen silent. They were all right to be wary, and nobody is left to boast of it.
scene-no-victory-mj =
    .a = The story stops before it has picked its winners. Everyone goes home with their suspicions, quite sure that they were about to win.
scene-no-victory-quiet =
    .a = The quiet mornings have become a habit. So they will live side by side, never knowing, with one eye open.
scene-no-victory-bystanders =
    .a = Those who wanted to prevail have destroyed each other to the last. What remains is those who never asked for so much.

## The short chronicle, where every cause is known.

scene-tale-opening =
    .a = There were { $count } of them on the first day, and all swore that they were innocent.

scene-tale-pack =
    .a = The hunt stops at the door of <b>{ $player }</b> ({ $card }).
    .b = The hunters have chosen <b>{ $player }</b> ({ $card }), and nothing holds them back.
    .c = <b>{ $player }</b> ({ $card }) falls to the hunt.
    .d = It is the turn of <b>{ $player }</b> ({ $card }) to meet the hunters.
    .e = The hunt goes out, and gives <b>{ $player }</b> ({ $card }) no chance.

scene-tale-council =
    .a = The council makes up its mind, and <b>{ $player }</b> ({ $card }) pays for it.
    .b = <b>{ $player }</b> ({ $card }) does not survive the verdict.
    .c = The debate ends with the sentencing of <b>{ $player }</b> ({ $card }).
    .d = A culprit is needed, and it is to be <b>{ $player }</b> ({ $card }).
    .e = The sentence falls on <b>{ $player }</b> ({ $card }).

scene-tale-quiet =
    .a = The night passes and takes nobody.
    .b = In the morning, nobody is missing.
    .c = Everyone sees the day again.
    .d = Dawn finds no body.
    .e = For once, the night costs nothing.

scene-tale-no-execution =
    .a = The council parts without a sentence.
    .b = There is much debate, and nobody is condemned.
    .c = No name comes out of the council.
    .d = The verdict spares everyone.
    .e = Doubt gets the better of the accusers.
scene-tale-grief =
    .a = <b>{ $player }</b> ({ $card }) cannot outlive their love, and dies of grief.
scene-tale-shot =
    .a = A dying player’s last blow takes <b>{ $player }</b> ({ $card }).
scene-tale-lightning =
    .a = Lightning strikes <b>{ $player }</b> ({ $card }), for absence or resignation.
    .b = <b>{ $player }</b> ({ $card }) has deserted the game, and lightning settles the matter.
    .c = Lightning falls on the empty seat of <b>{ $player }</b> ({ $card }).
scene-tale-mj =
    .a = The hand of the MJ falls on <b>{ $player }</b> ({ $card }).
scene-tale-attack-by =
    .a = <b>{ $killer }</b> ({ $killer_card }) strikes in the dark, and <b>{ $player }</b> ({ $card }) does not get up.
    .b = <b>{ $player }</b> ({ $card }) never sees <b>{ $killer }</b> ({ $killer_card }) coming.
    .c = <b>{ $killer }</b> ({ $killer_card }) has a private score to settle, and <b>{ $player }</b> ({ $card }) pays it.
    .d = <b>{ $player }</b> ({ $card }) falls to an attack by <b>{ $killer }</b> ({ $killer_card }).
scene-tale-power-by =
    .a = <b>{ $killer }</b> ({ $killer_card }) takes <b>{ $player }</b> ({ $card }), whom nothing can defend.
    .b = The power of <b>{ $killer }</b> ({ $killer_card }) gives <b>{ $player }</b> ({ $card }) no chance.
    .c = <b>{ $player }</b> ({ $card }) meets an end at the hands of <b>{ $killer }</b> ({ $killer_card }).
scene-tale-own-power =
    .a = <b>{ $player }</b> ({ $card }) uses a power, and dies of it.
    .b = <b>{ $player }</b> ({ $card }) is undone by their own card.
