# What the MJ says in any written book, under any `opening`, `verdict` and `reveal`.
# An ally may be of another side, and day 0 may be a council, so some common texts are replaced.

## /rules. The sides come before the overview.

written-rules =
    <b>On day 0</b> { $opening ->
        [election] the { -leader } is elected, in public, and nobody is condemned. Their ballot { $weight ->
            [1] breaks ties
           *[other] counts as { $weight } votes and breaks ties
        }; when they die, they name a successor.
        [talk] you get to know each other, with no vote. There is no { -leader }.
       *[council] the council already sits, and may condemn. There is no { -leader }.
    }

    <b>At night</b> the “{ $camp }” side chooses the victim of its hunt, and everyone uses their powers in private. In the morning you learn who died, never why.

    <b>By day</b> you vote in public. { $verdict ->
        [most] The player with the most votes is condemned.
        [hammer] As soon as one name has more votes than half the living, the vote closes on it. Otherwise, at the deadline, the player with the most votes is condemned if these outnumber the blank votes.
       *[majority] To condemn takes more votes than half the living, and the vote closes as soon as one name has them.
    }{ $verdict ->
        [most] { "" }
       *[other] { " " }If more than half the living vote blank, it closes and nobody is condemned.
    }

    <b>The dead</b> { $reveal ->
        [card] show their card.
        [side] show their true side, but not their card.
       *[nothing] show neither their card nor their side.
    }

    <b>Absence:</b> { $lightning ->
        [1] a day and a night with no sign of life brings a substitute or, from night { $night }, lightning.
       *[0] lightning does not strike the absent.
    } Think of /away and /testament.
topic-order-of-night = The night in detail
    .rule =
        <b>The hunt</b> is an attack, carried out by one hunter: the last to volunteer, or else the first who chose the victim. If they are blocked, nobody steps in.

        <b>An action</b> is the hunt, or a night power that its holder chooses to use. It visits the players at whom it is aimed, and counts as used even if it is blocked. A power that fires by itself cannot be blocked, redirected or seen. If fewer players are allowed than a power asks for, you name them all, except for a couple, a swap or a redirect.

        <b>At dawn</b> everything happens in this order, even for those who die that night:
        1. swaps, blocks and redirects, starting with those that no other could change;
        2. the powers that a visit sets off;
        3. protections, marks and other effects;
        4. attacks, which meet in turn an immunity, a protection, a guard, then their target’s powers;
        5. changes of side or card, and the loss of powers;
        6. the answers to investigations, given under the chosen name even if the action was moved;
        7. the deaths, then the powers of dawn.

        You learn of a block only if you were waiting for an answer.
topic-order-of-day = The day in detail
    .rule =
        <b>In the evening</b> the day’s powers act first, in seating order. If someone dies of one, their ballot and the votes against them are dropped. Then comes the count: ballots, with their weights, and extra votes. A card’s weight stays secret, so the result may differ from the board.

        <b>On a tie</b>, a card that breaks ties comes first.{ $opening ->
            [election] { " " }Failing that, the { -leader }’s ballot decides, if it names one of the tied.
           *[other] { "" }
        } Otherwise nobody is condemned.{ $verdict ->
            [most] { " " }Blank votes carry no weight.
           *[other] { " " }Names with too few votes to be condemned do not make a tie.
        }

        <b>The condemned</b> dies, unless a power saves them.{ $verdict ->
            [most] { "" }
           *[other] { " " }If the vote closed on a player who dies before the count, nobody is condemned. A ballot cast by testament is counted, but never closes the vote.
        }
topic-end-of-game = Deaths and victory
    .rule =
        <b>The deaths</b> of one moment fall together. Then come lovers’ grief, the powers that those deaths set off, and last acts. The game does not end while a dead player can still kill.

        <b>The game ends</b> with the first of these:
        1. a power ends it, and no side wins;
        2. two lovers of different sides are left alone;
        3. a side has marked every other living player, if that is its goal;
        4. another side has reached its goal, in the book’s order;
        5. nobody can win any more, or too many dawns in a row bring no death.

        Those whose side seeks only to survive, or never wins, do not keep lovers or a side from being “alone”. To win, a side needs a living member who is not in a couple of two sides.

        <b>The winners</b> are the members of the winning side, dead or alive, by their last side, and except a couple of two sides. So are those whom a power made winners, and the living who sought only to survive.
option-opening = Day 0: { $value ->
        [election] electing the { -leader }
        [talk] talk, with no vote
       *[council] a council
    }
option-verdict = Verdict: { $value ->
        [most] most votes, at the deadline
        [hammer] most votes, and a majority closes the vote
       *[majority] a majority is needed, and closes the vote
    }
option-reveal = The dead show: { $value ->
        [card] their card
        [side] their side
       *[nothing] nothing
    }

## Prompts, beside the descriptions

written-testament = Testament · { $title }
written-button = ✦ { $title }
written-last-chance = If you do not answer, the chance is gone.
written-picks = { $picks }
written-redirect = send { $first } to { $second }
    .first = First: whose actions?
    .next = And to whom do the actions of { $picks } go?
written-free-order = What is your order?
written-room = “{ $name }” room
written-order-verbs = carry
power-carry = Carrying out the hunt
    .ask = Only one of you carries out the hunt: that one can be blocked or seen, and theirs is the card that counts. The last to volunteer does it.
    .idle = If nobody volunteers, it is the first who chose the victim.
    .button = 🗡 I will do it
    .chosen = to carry out the hunt
power-vote = The council’s vote
    .ask = Whom do you vote against? Your vote is public.{ $verdict ->
        [most] { "" }
       *[other] { " " }If it makes a majority, the vote closes at once.
    }
    .idle = If you do not vote, you abstain.

refused-wrong-round = This power does not serve in this round. /me reminds you when it does.
refused-not-the-victim = { $who } is not the victim of the hunt.
refused-not-an-ally = { $who } is not among your known allies.
refused-is-an-ally = { $who } is one of your allies.
refused-already-tagged = { $who } already bears your mark.
refused-banned = You may not vote at this council.
refused-target-in-pack = { $who } hunts with you.

## In the group

announced-election-opens =
    Your card is waiting in our private chat: keep it to yourself. /rules describes all the others.

    { $why ->
        [talk] 💬 There is no vote today: get to know each other until { $until }.
       *[public] 🗳 Nobody is condemned today: you elect your { -leader }. The vote is open until { $until }.
    }
announced-council-opens =
    { $day ->
        [0]
            Your card is waiting in our private chat: keep it to yourself. /rules describes all the others.

            🗳 <b>The council sits from today, and may condemn.</b>
       *[other] 🗳 <b>The council of { $phase } is open.</b>
    } Talk, then vote on the board below, until { $until }.{ $verdict ->
        [most] { "" }
       *[other] { " " }Beware: a majority closes the vote at once.
    }
announced-voted = { $target ->
        [none] ↩️ { $voter } withdraws their vote.
        [blank] ⚪️ { $voter } votes blank.
       *[other] 🗳 { $voter } votes { $day ->
            [0] { $opening ->
                [election] for
               *[other] against
            }
           *[other] against
        } <b>{ $target }</b>.
    }
announced-vote-closing = ⏳ The vote is open until { $until }. { $names_count ->
        [one] { $names } has not voted.
       *[other] { $names } have not voted.
    }
announced-vote-closes = { $why ->
        [talk] 🔔 <b>The end of { $phase }.</b>
        [hammer] 🔨 <b>One name has a majority: the vote of { $phase } is closed.</b>
        [blanks] ⚪️ <b>A majority voted blank: the vote of { $phase } is closed.</b>
       *[public] 🔔 <b>The vote of { $phase } is closed.</b>
    }
announced-verdict-awaited = { $day ->
        [0] { $opening ->
            [election] Result
            [talk] Nightfall
           *[council] Verdict
        }
       *[other] Verdict
    }: { $until }.
announced-condemned = ⛓ { $why ->
        [leader] A tie: the { -leader }’s choice prevails, and the council condemns
        [tie] A tie, but someone must pay: the council condemns
       *[votes] The council condemns
    } <b>{ $who }</b>.
announced-no-execution = 🕊 { $why ->
        [tie] A tie, and nothing to break it: the council condemns nobody.
        [no-vote] No vote to count against a living player: the council condemns nobody.
        [blanks] The blank votes prevail: the council condemns nobody.
        [no-majority] No name has a majority: the council condemns nobody.
        [dead] The vote closed on a player who has since died: the council condemns nobody.
        [lost-vote] Some votes were against a player who has died since the vote closed. The rest settle nothing: the council condemns nobody.
       *[secret] When all is counted, no name prevails: the council condemns nobody.
    }
announced-spared = 🕊 A twist: <b>{ $who }</b> is spared.
announced-card = { $why ->
        [reveal] 🃏 <b>{ $who }</b>’s card is shown to all: <b>{ $card }</b>.
       *[death] ☠️ <b>{ $who }</b> is dead. Their card: <b>{ $card }</b>.
    }
announced-side = ☠️ <b>{ $who }</b> is dead. Their side: <b>{ $side }</b>.
announced-dead = ☠️ <b>{ $who }</b> is dead, and takes their secret with them.
announced-sign = { $sign }
written-sign = 📣 Everyone notices a sign{ $title ->
        [none] { "" }
       *[other] { " " }(<b>{ $title }</b>)
    }: it betrays someone who seems to be of the { $sides } side.
announced-marked = 🖋 <b>{ $who }</b> gets { $count ->
        [0] extra votes
        [1] 1 extra vote
       *[other] { $count } extra votes
    } against them at the next count.
announced-banned = 🤐 <b>{ $who }</b> { $why ->
        [always] will not vote again in this game.
       *[next] loses their vote for one council.
    }
notice-marked = 🖋 Extra votes stand against { $who }.
notice-banned = 🤐 { $who } loses their vote for one council.
notice-banned-always = 🤐 { $who } no longer votes.
announced-victory =
    🏆 <b>The game is over. Victory to { $why ->
        [win-now] the “{ $card }” card
       *[other] { $quoted ->
            [1] the { $side } side
           *[0] { $side }
        }
    }!</b>
    { $winners_count ->
        [0] Nobody is left to claim it.
       *[other] Well played, { $winners }.
    }
won-by-win-now = A power has ended the game, so no side wins.
won-by-all = Every other living player bears that side’s mark.
won-by-parity = That side now weighs at least as much as all the others together.
announced-no-victory = 🕯 <b>The game is over, and no side wins</b>: { $why ->
        [mj] the MJ has so decided.
        [quiet] { $count } dawns in a row without a single death.
        [bystanders] none of those left can win for a side.
       *[dead] nobody is left.
    }{ $winners_count ->
        [0] { "" }
       *[other] { " " }Well played all the same, { $winners }, for a personal win.
    }
digest-election-opens = { $why ->
        [talk] 💬 Today you get to know each other in the group, with no vote, until { $until }.
       *[public] 🗳 Today the { -leader } is elected: vote until { $until }.
    }
digest-council-opens = 🗳 The council votes in the group until { $until }{ $verdict ->
        [most] .
       *[other] , unless a majority closes the vote sooner.
    }

## To one player

told-ally = 🤝 <b>{ $who }</b> { $why ->
        [joined] { $bond ->
            [pack] now hunts with you.
            [side] is now on your side.
           *[card] now has the same card as you.
        }
       *[known] { $bond ->
            [pack] hunts with you.
            [side] is on your side.
           *[card] has the same card as you.
        }
    }
told-left = 🚪 <b>{ $who }</b> has changed sides or cards, and leaves a room that you shared.
told-side = 🔎 <b>{ $who }</b>’s side, to all appearances: <b>{ $side }</b>.
told-visit = 👣 Last night, <b>{ $who }</b> visited <b>{ $target }</b>.
told-no-visit = 👣 Last night, you { $why ->
        [visitors] saw nobody else visit <b>{ $who }</b>.
       *[visits] did not see <b>{ $who }</b> visit anyone.
    }
told-sensed = 🔎 { $title }: { $answer ->
        [yes] <b>yes</b>, someone there seems
       *[no] <b>no</b>, nobody there seems
    } to be of the “{ $camp }” side.{ $why ->
        [lost] { " " }You lose this power.
       *[other] { "" }
    }
told-no-result = 🚧 { $title }: no result, because your action was blocked last night.
told-tagged = 🔖 <b>{ $who }</b> bears your mark “{ $tag }”.
told-bears = 🔖 You bear the mark “{ $tag }”. Its bearers: <b>{ $who }</b>.
told-joined =
    🔄 <b>You change sides</b>, which does not affect your card. You now play for { $quoted ->
        [1] the <b>{ $side }</b> side
       *[0] <b>{ $side }</b>
    }.
    <b>To win:</b> { $goal }
told-became =
    🃏 <b>You change cards</b>, which does not affect your side. Your new card: <b>{ $card }</b>.
    { $rule }
written-powerless = 🔌 <b>You no longer have this card’s powers.</b>
told-stripped = 🔌 <b>You lose your card’s powers (✦).</b> That affects nothing else.
told-attacked = 🎯 Tonight, the victim of the hunt is <b>{ $who }</b>.
told-no-attack = 🎯 Tonight, the hunt has no victim.
told-pack-carries = 🗡 { $who } { $why ->
        [withdraws] does not volunteer to carry out the hunt.{ $by ->
            [none] { "" }
           *[other] { " " }It falls to <b>{ $by }</b>.
        }
       *[offers] will carry out the hunt.
    }
told-pack-victim = 🗡 The hunt is closed. Its victim is <b>{ $who }</b>, and <b>{ $by }</b> carries it out.
told-pack-no-victim = 🗡 The hunt is closed, with no victim tonight.
told-order-dropped = ⚠️ What has just happened cancels one of your orders. If there is still time, choose again.
told-you-died = ☠️ { $cause ->
        [lightning] <b>Lightning strikes you</b>, for want of a sign of life.
        [resigned] <b>Lightning strikes you</b>: you resigned, and nobody could take your seat.
        [grief] <b>You die of grief</b>: your lover is gone.
       *[other] <b>Your road ends here.</b>
    } Say nothing more in the group. { $why ->
        [bystander] Your side gives no win to its dead, but a win that a power gave you stands.
        [lover] You will win with your side only if your lover is of it too.
       *[final] If your side wins, you win with it.
    }

## Rooms and causes of death

room-pack = Lair
    .mask = A voice
cause-hunt = the night’s hunt
cause-attack = an attack in the night
cause-power = a card’s power

## The chronicle. $who undergoes what $by does, and $title names the power.

written-die = Drawn by lot ({ $title })
chronicle-triggered = ⚙️ A power of <b>{ $who }</b> ({ $title }) { $watches ->
        [1] looks for a reason to give its sign.
       *[0] fires.
    }
chronicle-action-blocked = 🚧 { $by } blocks <b>{ $who }</b>, whose action ({ $title }) does nothing.
chronicle-block-failed = 🚧 { $by } tries to block <b>{ $who }</b>, whose card cannot be blocked.
chronicle-action-moved = 🔀 { $why ->
        [swap] { $by }’s swap moves
       *[redirect] { $by } redirects
    } <b>{ $who }</b>’s action ({ $title }), which now goes to <b>{ $picks }</b>.
chronicle-attack-landed = 🗡 { $by }’s attack ({ $title }) reaches <b>{ $who }</b>{ $why ->
        [pierced] : it is unstoppable.
       *[other] , whom nothing saves.
    }
chronicle-attack-stopped = 🛡 <b>{ $who }</b> escapes { $by }’s attack ({ $title }) { $defence ->
        [immune] thanks to their card’s immunity.
        [protect] thanks to { $saviour }’s protection.
        [guard] thanks to { $saviour }, who takes it in their place.
       *[survive] thanks to their own power.
    }
chronicle-join-failed = 🔄 { $by }’s power does not make <b>{ $who }</b> change sides: their card prevents it.
chronicle-effect = ↳ { $title } ({ $by }): <b>{ $who }</b> { $verb ->
        [kill] is to die, with no defence possible.
        [protect] is safe from { $source ->
            [hunt] the hunt
            [side] attacks by the “{ $name }” side
           *[all] attacks
        }.
        [spare] is safe from the verdict.
        [guard] has a guard for the night.
        [frame] seems to be of the “{ $name }” side until the dawn is over.
        [reveal] has their card shown to all.
        [link] is now in love.
        [join] joins the “{ $name }” side.
        [become] takes the “{ $name }” card.
        [strip] loses their powers.
        [votes] gets { $name } extra { $name ->
            [1] vote
           *[other] votes
        } against them.
        [ban] loses their vote for one council.
        [ban-always] loses their vote for good.
        [condemn] pays for the tie.
        [win] has won, whatever happens next.
       *[win-now] wins, which ends the game.
    }
