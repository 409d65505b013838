# The cards and sides of a written book, described from what they do.
# A host's names have no known article or number, so they stand in quotes beside a common noun.

describe-quoted = “{ $name }”
describe-or = { $first } or { $last }
describe-then = { $first }; { $last }
describe-sides = { $names_count ->
        [one] the { $names } side
       *[other] the { $names } sides
    }
describe-under-text = <blockquote expandable>⚙️ { $description }</blockquote>
describe-card-entry =
    🃏 <b>{ $name }</b> · { $camp }
    { $rule }
describe-side-entry =
    🚩 <b>{ $name }</b>{ $bond ->
        [hunts] { " " }· its members know one another, and hunt at night.
        [meets] { " " }· its members know one another.
       *[none] { "" }
    }
    To win: { $goal }

## How a side wins. $others lists sides, and is "none" if there is none to list.

describe-wins-peace = leave nobody of { $others } alive.
describe-wins-parity = { $weighted ->
        [1] make up at least half of the living, each counting for their card’s voting weight
       *[0] make up at least half of the living
    }{ $others ->
        [none] .
       *[other] , with nobody of { $others } left alive.
    }
describe-wins-last = be the only side left alive{ $others ->
        [none] .
       *[other] , not counting { $others }.
    }
describe-wins-all = have every living player of the other sides bear the mark “{ $mark }”, given by a member of this side.
describe-wins-alive = be alive when the game ends, whoever else wins.
describe-wins-never = only through a power, as this side never wins by itself.
describe-wins-after = { $goal } While a member of { $others } lives, that victory goes to them first.

## A card's keys

describe-plain = You have no power, only your voice and your vote.
describe-hunts = You know the members of your side and share their room. Each night, you choose the victim of your hunt together.
describe-side-meets = You know the members of your side and share their room.
describe-with = You hunt with the “{ $camp }” side, know its members and share its room. Its hunt cannot target you, and your death counts as that of one of its own, but you keep your own side.
describe-seems = To powers that look for a side, you seem to be of the “{ $camp }” side, for as long as you have not left your own.
describe-meets = You know the players who have the same card as you, and you share a room.
describe-listens = You read the room of the “{ $camp }” side, without knowing who writes there.
describe-weight = { $votes ->
        [0] Your ballot does not count at the council.
       *[other] At the council, your ballot counts as { $votes } votes.
    }
describe-immune-kill = Night attacks do nothing to you{ $pierced ->
        [1] , unless they are unstoppable.
       *[0] .
    }
describe-immune-block = Nobody can block your actions.
describe-immune-join = No power can make you change sides.
describe-pierces = Your attacks are unstoppable, and so is the hunt if you carry it out: they meet no defence.
describe-unseen = Powers that follow or watch a player do not see your visits.
describe-order = { $moment ->
        [night] At night
       *[day] During the council
    }, you may write an order in your own words, for the MJ to settle.

## A power: its moment, then one of these six frames, then its limits.
## `.ask` words its prompt, and `.will` its testament.

describe-named = ✦ <b>{ $name }.</b> { $text }
describe-unnamed = ✦ { $text }
describe-picking = { $moment }, you may choose { $choice }: { $effects }.
    .ask = Choose { $choice }: { $effects }.
    .will = { $moment }: { $effects }.
describe-picking-for = { $moment }, you may choose { $choice }. Your power acts on { $subjects }: { $effects }.
    .ask = Choose { $choice }. Your power acts on { $subjects }: { $effects }.
    .will = { $moment }. Your power acts on { $subjects }: { $effects }.
describe-choosing = { $moment }, if you so decide, { $effects }.
    .ask = If you so decide, { $effects }.
describe-choosing-for = { $moment }, if you so decide, your power acts on { $subjects }: { $effects }.
    .ask = If you so decide, your power acts on { $subjects }: { $effects }.
describe-firing = { $moment }, { $effects }.
describe-firing-for = { $moment }, your power acts on { $subjects }: { $effects }.
describe-will = { $case ->
        [death] { $moment }, I will choose for you the first of these players who is allowed
        [victim] If one of these players is the victim and you have not answered by dawn, I will choose them for you
       *[late] If you do not answer between the end of the hunt and dawn, I will choose for you the first of these players who is allowed
    }
describe-no-hurry = No hurry: /testament brings you back here.

## Moments. $limited is 1 if the power does not serve every time. $causes may be "none".

describe-when-start = On day 0
describe-when-night = { $limited ->
        [1] At night
       *[0] Each night
    }
describe-when-victim = Late at night, once you are told the victim of the hunt
describe-when-day = { $limited ->
        [1] During the council
       *[0] At each council
    }
describe-when-deal = As soon as the cards are dealt
describe-when-dawn = { $limited ->
        [1] At dawn
       *[0] At each dawn
    }, after the night’s deaths
describe-when-visited = When a player visits you at night
describe-when-attacked = When an attack{ $causes ->
        [none] { "" }
       *[other] { " " }{ $causes }
    } reaches you
describe-when-tie = When the council is tied
describe-when-condemned = When the council condemns you
describe-when-death = If you die{ $causes ->
        [none] , other than by lightning
       *[other] { " " }{ $causes }
    }
describe-when-dies = When another player { $whose } dies{ $causes ->
        [none] { "" }
       *[other] { " " }{ $causes }
    }
describe-whose-card = who has the “{ $name }” card
describe-whose-side = of the “{ $name }” side
describe-whose-tag = who bears your mark “{ $name }”
describe-by-hunt = by the hunt
describe-by-council = by the council’s verdict
describe-by-tie = by a tie at the council
describe-by-grief = of grief
describe-by-side = at the hands of the “{ $name }” side

## Whom the holder may name

describe-pick = { $count ->
        [1] a player
        [2] two players
       *[3] three players
    }
describe-pick-others = { $count ->
        [1] another player
        [2] two other players
       *[3] three other players
    }
describe-pick-victim = the victim, even if it is you
describe-pick-among = { $choice } ({ $limits })
describe-among-me-too = even yourself
describe-among-not-twice = never the same one two rounds running
describe-among-victim = only the victim of the hunt, even if it is you
describe-among-allies = among your known allies
describe-among-not-allies = not among your known allies
describe-among-not-tagged = not among the bearers of your mark “{ $name }”

## Subjects, after "your power acts on"

describe-on-neighbours = your two nearest living neighbours
describe-on-around = { $count ->
        [0] you and your two nearest living neighbours
        [1] that player and their two nearest living neighbours, even if you are one
       *[other] those players and the two nearest living neighbours of each, even if you are one
    }
describe-on-culprit = { $moment ->
        [attacked] the attacker
        [death] your first killer, if you have one who still lives
       *[dies] their first killer, if they have one who still lives
    }
describe-on-random = another living player of the “{ $name }” side, drawn by lot
describe-on-side = all the living of the “{ $name }” side{ $moment ->
        [death] { "" }
       *[other] , you too if you are of it
    }
describe-on-tag = all the living bearers of your mark “{ $name }”

## Effects. $who is "me", "one" or "many", and $name the side, card or tag that the effect takes.
## `.title` names a power that the file leaves unnamed.

describe-that-night = { $now ->
        [1] tonight
       *[0] that night
    }
describe-that-day = { $now ->
        [1] today
       *[0] that day
    }
describe-do-attack = { $who ->
        [me] you come under attack
        [one] you attack them, and they die unless something defends them
       *[many] you attack them, and those whom nothing defends die
    }
describe-do-kill = { $who ->
        [me] you die
        [one] they die
       *[many] they all die
    }, with no defence possible
    .title = Kill
describe-do-protect = { $who ->
        [me] you are
        [one] they are
       *[many] they are all
    } safe from { $source ->
        [hunt] the hunt
        [side] attacks by the “{ $name }” side
       *[all] attacks
    } { $night }
    .title = Protect
describe-do-spare = { $who ->
        [me] if the council condemns you { $day }, you are spared
        [one] if the council condemns them { $day }, they are spared
       *[many] if the council condemns one of them { $day }, that player is spared
    }
describe-do-guard = { $who ->
        [me] you stand guard over yourself, which changes nothing
        [one] you take one attack in their place { $night }
       *[many] for each of the others, you take one attack in their place { $night }
    }
    .title = Stand guard
describe-do-survive = you survive it
    .title = Survive
describe-do-block = { $on_picks ->
        [1] their actions
       *[0] the chosen player’s actions
    } do nothing { $night }
    .title = Block
describe-do-swap = { $night }, whatever is aimed at { $on_picks ->
        [1] one
       *[0] one of the two chosen players
    } reaches the other
    .title = Swap
describe-do-redirect = { $night }, the single-target actions of the first { $on_picks ->
        [1] { "" }
       *[0] chosen player{ " " }
    }go to the second
    .title = Redirect
describe-do-frame = { $who ->
        [me] you seem
        [one] they seem
       *[many] they all seem
    } to be of the “{ $name }” side until dawn is over
    .title = Frame
describe-do-see-card = you learn { $who ->
        [me] your own card
        [one] their card
       *[many] the card of each
    }
    .title = See a card
describe-do-see-side = you learn which side { $who ->
        [me] you seem
        [one] they seem
       *[many] each seems
    } to be on
    .title = See a side
describe-do-see-visits = you learn whom { $who ->
        [me] you visit
        [one] they visit
       *[many] each of them visits
    } { $night }
    .title = Follow
describe-do-see-visitors = you learn who { $who ->
        [me] visits you
        [one] else visits them
       *[many] else visits each of them
    } { $night }
    .title = Watch
describe-do-see-any = you learn whether { $who ->
        [me] you seem
        [one] they seem
       *[many] at least one of them seems
    } to be of the “{ $name }” side
    .title = Detect
describe-do-show-any = if { $who ->
        [me] you seem
        [one] they seem
       *[many] at least one of them seems
    } to be of the “{ $name }” side, a sign tells everyone so, and names nobody
    .title = Raise the alarm
describe-do-reveal = { $who ->
        [me] your card is
        [one] their card is
       *[many] their cards are
    } shown to everyone
    .title = Reveal
describe-do-tag = { $who ->
        [me] you bear
        [one] they bear
       *[many] they all bear
    } your mark “{ $name }” from then on{ $on_picks ->
        [1] { "" }
       *[0] { $who ->
            [me] { "" }
            [one] , and you learn their name
           *[many] , and you learn their names
        }
    }
    .title = Mark
describe-do-introduce = the living bearers of your mark “{ $name }” learn who bears it
    .title = Introduce
describe-do-link = { $on_picks ->
        [1] they
       *[0] the two chosen players
    } fall in love, unless the game has already had a couple
    .title = Unite
describe-do-join = { $who ->
        [me] you join the “{ $name }” side, and keep your card
        [one] they join the “{ $name }” side, and keep their card
       *[many] they all join the “{ $name }” side, and keep their cards
    }
    .title = Change sides
describe-do-become = { $who ->
        [me] your card becomes “{ $name }”, with its powers unused, and your side
        [one] their card becomes “{ $name }”, with its powers unused, and their side
       *[many] the card of each becomes “{ $name }”, with its powers unused, and their side
    } stays the same
    .title = Change cards
describe-do-strip = { $who ->
        [me] you lose your card’s
        [one] they lose their card’s
       *[many] they all lose their cards’
    } powers (✦)
    .title = Take powers away
describe-do-votes = { $who ->
        [me] you get
        [one] they get
       *[many] each gets
    } { $name } extra { $name ->
        [1] vote
       *[other] votes
    } against { $who ->
        [me] you
       *[other] them
    } at the next count, for all to see
    .title = Accuse
describe-do-ban = { $who ->
        [me] you lose your
        [one] they lose their
       *[many] they all lose their
    } vote in the next council to close, and everyone is told
    .title = Bar from voting
describe-do-ban-always = { $who ->
        [me] you lose your vote for good, and the office of { -leader } if you hold it
        [one] they lose their vote for good, and the office of { -leader } if they hold it
       *[many] they all lose their vote for good, and the office of { -leader } if one holds it
    }, and everyone is told
    .title = Bar from voting
describe-do-condemn = you are the one it condemns
    .title = Break the tie
describe-do-win = { $who ->
        [me] you have
        [one] they have
       *[many] they have all
    } won whatever happens next, and the game goes on
    .title = Grant a win
describe-do-win-now = { $who ->
        [me] you win
        [one] they win
       *[many] they all win
    }, and the game ends there
    .title = Win the game

## Limits and notes. $unit is "night", "day" or "both".

describe-uses = { $count ->
        [1] Only once
        [2] Twice
       *[other] { $count } times
    } in the game.
describe-rounds-odd = Only on odd { $unit ->
        [night] nights
        [day] days
       *[both] nights and days
    }.
describe-rounds-even = Only on even { $unit ->
        [night] nights
        [day] days, day 0 included
       *[both] nights and days, day 0 included
    }.
describe-rounds-later = Only from { $unit ->
        [day] day 2
       *[other] night 2
    } on.
describe-rounds-listed = Only on { $phases }.
describe-night = night { $number }
describe-day = day { $number }
describe-until-no = At the first “no”, you lose this power.
describe-at-dusk = It takes effect that evening, before any votes are counted.
describe-at-dawn = The answer comes at dawn.
describe-pierced = An unstoppable attack gets past this.
describe-unless-spared = Not if a power shields you from the verdict.
describe-first-holder = If several players have your card, only the first in seating order answers a death.
describe-seats = The seats form a circle, in the order of the list of the living.
describe-testament = You may leave this choice by testament.
