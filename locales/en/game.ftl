# What the MJ says in any book. A book's file overrides what it says in its own voice.

-leader = leader

language = 🇬🇧 English
time-with-date = EEEE d MMMM 'at' HH:mm
time-to-the-second = HH:mm:ss
phase-day = day { $number }{ $bis ->
        [1] { " " }bis
       *[0] { "" }
    }
phase-night = night { $number }
word-blank = blank
word-yes = yes
word-no = no
side-lovers = the Lovers
    .goal = be the last two alive.

## In the group

announced-game-opens = 🎲 <b>The game begins</b>, with { $count } players.
announced-deck = 🃏 Cards in play: { $cards }.
deck-pile = { $count ->
        [1] { $card }
       *[other] { $count } × { $card }
    }
announced-election-opens =
    Your card is waiting in our private chat: keep it to yourself. /rules describes all the others.

    🗳 Nobody dies today: { $why ->
        [drawn] get to know each other until { $until }. Your { -leader } will be drawn by lot.
        [secret] you elect your { -leader }, by secret ballot. Campaign here, and vote in private until { $until }.
       *[public] you elect your { -leader }. The vote is open until { $until }.
    }
announced-council-opens = 🗳 <b>The council of { $phase } is open.</b> Talk, then vote on the board below, until { $until }.
announced-night-opens = 🌙 <b>Night { $number } falls.</b> Those with business tonight do it in private. Dawn: { $until }.
announced-no-council = 🚪 <b>There will be no council today.</b> Night falls again: { $until }.
announced-voted = { $target ->
        [none] ↩️ { $voter } withdraws their vote.
        [blank] ⚪️ { $voter } votes blank.
       *[other] 🗳 { $voter } votes { $day ->
            [0] for
           *[other] against
        } <b>{ $target }</b>.
    }
announced-testament = 📜 By testament, { $voter } votes { $target ->
        [blank] blank
       *[other] against <b>{ $target }</b>
    }.
announced-vote-closing = ⏳ The vote is open until { $until }. { $names_count ->
        [one] { $names } has not voted.
       *[other] { $names } have not voted.
    } Not voting counts as a blank.
announced-secret-vote-closing = ⏳ The vote is open until { $until }. Your ballot is waiting in private.
announced-vote-closes = 🔔 { $why ->
        [drawn] <b>The end of { $phase }.</b>
       *[other] <b>The vote of { $phase } is closed.</b>
    }
announced-ballot = { $voter } → { $target ->
        [blank] <i>blank</i>
       *[other] { $target }
    }
announced-verdict-awaited = { $day ->
        [0] Result
       *[other] Verdict
    }: { $until }.
announced-eve = 🌆 <b>The evening of day 0</b>
announced-verdict = ⚖️ <b>The verdict of { $phase }</b>
announced-dawn = 🌅 <b>Day breaks.</b>
announced-quiet-dawn = 🌿 No new death this morning.
announced-condemned = ⛓ The council condemns <b>{ $who }</b>{ $why ->
        [leader] : on a tie, the { -leader }’s choice prevails.
       *[votes] .
    }
announced-no-execution = 🕊 { $why ->
        [tie] A tie, and nothing to break it: the council condemns nobody.
        [lost-vote] Some votes were against a player who has died since the vote closed, and count as blanks. The rest settle nothing: the council condemns nobody.
        [no-vote] Not one vote to count: the council condemns nobody.
       *[secret] The council condemns nobody.
    }
announced-card = ☠️ <b>{ $who }</b> is dead. Their card: <b>{ $card }</b>.
announced-fallen = ☠️ <b>{ $who }</b> falls. Their card stays hidden while this death can be undone.
announced-leader = 🎖 <b>{ $who }</b> becomes { -leader }{ $why ->
        [mj] , by the MJ’s decision.
        [tie] : on a tie, the first to reach that score wins.
        [testament] , by testament.
        [heir] , by succession.
        [drawn] , by lot.
       *[elected] .
    }
announced-no-leader = No vote for a living player, so nobody is elected: this game has no { -leader }.
announced-heir-awaited = 🎖 { $who } has until { $until } to name a successor.
announced-office-empty = 🎖 The office of { -leader } stays empty.
announced-all-ready = ⏩ Everyone is ready{ $why ->
        [grid] . The vote now closes: { $until }.
        [hunt] , so the night moves on. Dawn: { $until }, or sooner if everyone taps “Ready” again.
       *[now] .
    }
announced-away = 🧳 { $who } is away until { $until }.
announced-back = 👋 { $who } is back.
announced-replaced = 🔁 { $by } takes over the seat of <b>{ $who }</b>, which keeps that name to the end of the game.
announced-paused = ⏸ <b>The game is paused.</b> Every clock is stopped until /resume, or until { $until } at the latest.
announced-new-deadline = { $why ->
        [resumed] ▶️ <b>The game resumes.</b>
        [extended] ⏳ <b>Extra time.</b>
       *[outage] 🔌 I fell behind, so you get the lost time back.
    } New deadline: { $until }.
announced-victory =
    🏆 <b>The game is over. Victory to { $side }!</b>
    { $winners_count ->
        [0] Nobody is left to claim it.
       *[other] Well played, { $winners }.
    }
won-by-survivor = Only one player is left alive.
announced-no-victory = 🕯 <b>The game is over, with no winner</b>: { $why ->
        [mj] the MJ has so decided.
        [quiet] { $count } dawns in a row without a single death.
       *[dead] nobody is left.
    }
announced-stopped = 🛑 <b>The game is stopped</b>, with no winner.
announced-reveal = 🃏 <b>Masks off</b> (/new for a rematch)
announced-revealed = { $fate ->
        [won] 🏆
       *[lost] ▫️
    } { $who }{ $life ->
        [dead] { " " }†
       *[alive] { "" }
    }: <b>{ $card }</b> · { $side }
announced-revealed-couple = 💘 { $names } were in love{ $why ->
        [mixed] , across two sides: they could win only as a couple.
       *[alike] .
    }

## In a private digest, where these replace the group's words

digest-eve = 🌆 <b>The evening of day 0</b>
digest-verdict = ⚖️ <b>The verdict of { $phase }</b>
digest-dawn = 🌅 <b>The dawn of day { $number }</b>
digest-election-opens = 🗳 { $why ->
        [drawn] The { -leader } will be drawn by lot after { $until }.
        [secret] Today the { -leader } is elected by secret ballot: vote here until { $until }.
       *[public] Today the { -leader } is elected: vote until { $until }.
    }
digest-council-opens = 🗳 The council votes in the group until { $until }.
digest-night-opens = 🌙 Night { $number } lasts until { $until }.

## To one player

told-dealt =
    🃏 “{ $title }” · your card: <b>{ $card }</b>

    { $rule }

    <b>Your side:</b> { $side }.
    <b>To win:</b> { $goal }
dealt-name = At this table you play under the name <b>{ $who }</b>.
told-ally = { $why ->
        [joined] 🤝 <b>{ $who }</b> joins your side.
       *[known] 🤝 <b>{ $who }</b> is on your side.
    }
told-card = 🔎 <b>{ $who }</b>’s card: <b>{ $card }</b>.
told-lover = 💘 Love at first sight: you love <b>{ $who }</b>, who loves you back. If one of you dies, the other follows. If you are of two sides, you can now win only together, as the last two alive.
told-couple-formed = 💘 It is done: <b>{ $names }</b> are in love.
told-forfeit = 🚫 That vote was forbidden to you: your ballot counts as a blank today, even if you change it.
told-testament-ended = <i>{ $title }</i> · { $what }
told-testament-forbidden = 🚫 Your vote testament names <b>{ $who }</b>, whom you may no longer vote against. Change it, or you risk a blank ballot for the whole council.
told-you-died = ☠️ { $cause ->
        [lightning] <b>Lightning strikes you</b>, for want of a sign of life.
        [resigned] <b>Lightning strikes you</b>: you resigned, and nobody could take your seat.
        [grief] <b>You die of grief</b>: your lover is gone.
        [sacrifice] <b>You die in your lover’s place</b>, as you promised.
        [borrowed-time] <b>Your borrowed time is up</b>: all who tried to kill you are dead.
       *[other] { $why ->
            [waiting] <b>You fall.</b>
           *[final] <b>Your road ends here.</b>
        }
    } { $why ->
        [waiting] Your death may yet be undone: until then, say nothing in the group and keep your card secret.
        [lost] Say nothing more in the group. Nobody is left to win for your side.
        [lover] Say nothing more in the group. You will win with your side only if your lover was of it too.
       *[final] Say nothing more in the group; if your side wins, you win with it.
    }
told-order-dropped = ⚠️ A death has just cancelled one of your orders. If there is still time, choose again.
told-overhears = 👂 <b>{ $room }</b>: until dawn, you read what is said there tonight, without the names.
told-unmasked = 👁 { $who }: <b>{ $card }</b> · { $side }
told-code-word-heard = 🔑 I read your code word: it counts as an order.
told-group-unread = ⚠️ I cannot be sure of reading this group, so a word written there may not reach me. Use the buttons.
secret-heading = 👁 <i>{ $room }</i>
secret-told = <b>To { $names }:</b> { $what }
secret-order = <b>{ $who }</b> · { $what }
told-you-were-replaced = 🔁 A substitute has taken your seat. Please keep your card secret until the game ends.
told-silence-warning = { $why ->
        [unheard] 👋 I have not heard from you, but then I cannot hear what is said in the group. Still playing? Tap the button; if not, use /away or /resign.
       *[silent] ⚡️ I have not heard from you. With no sign of life by { $until }, you may lose your seat or be struck by lightning. One tap or one word is enough; use /away if you must leave.
    }
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>The graveyard is open to you.</b> Write to me here, and the other dead will read it.
       *[other] 💬 <b>{ $room }</b>: write to me here, and the others in that room will read it.
    }
line-header = 💬 <i>{ $room }</i> · <b>{ $who }</b>
line-edited = <i>(edited)</i>
told-pack-chose = 🎯 { $who } targets <b>{ $target }</b>.
told-pack-withdrew = 🎯 { $who } targets nobody.
told-pack-validated = 🔒 { $who } validates their target: <b>{ $target }</b>.
told-pack-testament = 📜 { $names_count ->
        [0] { $who } withdraws their target testament.
       *[other] By testament, { $who } will target, in this order: { $names }.
    }
told-pack-testament-validated = 📜 { $who }’s testament is validated: <b>{ $target }</b>.

## Rooms

room-pack = Lair
room-mj = The MJ’s private line
room-graveyard = Graveyard
