# The chronicle of a finished game.

command-chronicle = The chronicle of the last game
refused-chronicle-not-yet = The chronicle tells all, so it waits for the end of the game.
refused-no-chronicle = There is no finished game in my archives, which go back { $days } days.
chronicle-coming = 📜 I am fetching my notes on “{ $title }”, the game that ended on { $ended }.
chronicle-failed = I could not write the chronicle. Tell whoever runs me (game <code>{ $game }</code>); /chronicle will try again.
chronicle-title = 📜 <b>The chronicle of “{ $title }”</b>
chronicle-no-death = Nobody died in it.
chronicle-hidden = { $place ->
        [0] In the shadows,
        [1] Further off,
       *[other] Elsewhere again,
    } <b>{ $names }</b> { $names_count ->
        [one] was
       *[other] were
    } playing for { $side }.
chronicle-couple = <b>{ $names }</b> were secretly in love.
chronicle-leader = <b>{ $who }</b> becomes { -leader }.
chronicle-spared = <b>{ $who }</b> is sentenced, and lives.
chronicle-death = <b>{ $who }</b> ({ $card }) dies: { $cause }.
chronicle-revived = <b>{ $who }</b> comes back to life.
chronicle-turned = Along the way, <b>{ $who }</b> had gone over to { $side }.
chronicle-end = So ends the story, { $names_count ->
        [0] with no winner.
       *[other] in victory for <b>{ $names }</b>.
    }
chronicle-stopped-short = There the story stops, unfinished.
chronicle-file = chronicle
chronicle-caption = 📖 The whole game, night by night: every order, every die, every cause of death.
votes-picture = Who voted for whom
votes-picture-chosen = the council’s choice
votes-picture-caption = 🗳 Each day’s votes, in the colours of the sides.

## The page

chronicle-date = d MMMM y
chronicle-time = EEE d, HH:mm
chronicle-facts = { $book }, with { $count } players. From { $first } to { $last }. Times are those of { $zone }.
chronicle-cast = The cast
chronicle-cards = This game’s cards
chronicle-dealt = At first: { $card } · { $side }
chronicle-fate = † { $phase }: { $cause }
chronicle-footer = On grey, what was secret. Struck out, an order that its author changed. What was said in the rooms stays there. Game <code>{ $game }</code>, run by Conseil.
folded-voted = { $count } votes and changes
folded-housekeeping = Absences, warnings and times ({ $count })
folded-ballot = The { $count } ballots
chronicle-order = ✦ <b>{ $who }</b> · { $title }: { $what }
chronicle-told = <i>To { $names }:</i> { $text }
chronicle-died = ☠️ <b>{ $who }</b> dies: { $cause }.
chronicle-die = 🎲 { $die }: <b>{ $face }</b>
chronicle-tally = 🧮 True count of votes: { $who }, { $votes }.
chronicle-pack-choice = 🎯 The choice that stands · { $title }: <b>{ $who }</b>
chronicle-stopped = 🛡 <b>{ $who }</b> survives { $attack ->
        [fury] the Zobal’s fury
        [dagger] the Sram’s dagger
        [blow] the Iop’s wrath
       *[pack] the hunt
    } thanks to { $defence ->
        [guard] the Sacrieur, who steps in.
        [barrier] a doll of the Sadida.
        [patch] the Sadida’s healing.
        [cure] the Eniripsa’s cure.
        [ward] the mask of warding.
        [dragonnet] their dragonling.
       *[shield] a shield of the Féca.
    }
chronicle-mj = 🎩 { $what }
die-leader = Draw for the { -leader }
die-sniper_target = Draw for the Sniper’s target
die-appat_target = Draw for the Maverick glimpsed

## Causes of death

cause-pack = the night’s hunt
cause-council = the council’s verdict
cause-grief = a broken heart
cause-shot = a dying player’s last shot
cause-lightning = lightning, for absence or resignation
cause-mj = the will of the MJ
cause-poison = the Nurse’s poison
cause-sniper = the Sniper’s bullet
cause-sacrifice = a sacrifice for love
cause-borrowed-time = the end of borrowed time, their assailants being dead
cause-fury = the Zobal’s fury
cause-dagger = the Sram’s dagger
cause-blow = the Iop’s wrath
cause-guard = a blow taken for another
