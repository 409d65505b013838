-leader = Captain

book = Almuroz
    .pitch = A company of adventurers has pitched camp, and a demon has already enlisted a few souls. Class and side are dealt apart: the healer may be a traitor, and the assassin your best friend.
    .order-verbs = probe, freeze, heal, shield, stab, smash, spy, charm, drink, bomb, raise
    .rules =
        <b>Everyone gets a class and a side</b>, dealt apart: any class may be enlisted. The classes in play are secret. On day 0 the Captain is elected.

        <b>At night</b> the Enlisted choose a victim, and every class gives its order by the same deadline; only heals come later. I resolve in this order: blocks, the drink, protections, the attack of the Enlisted, the dagger, the Iop’s blow, bombs, what players learn. A blocked power is not spent. In the morning you learn who died, their class and their side, never why.

        <b>By day</b> you vote in public, but hidden votes join the count: only the name of the condemned is announced. The Captain breaks a tie in secret.

        <b>To win</b>, the Good must remove all the Enlisted, and the Enlisted must be left alone. The Roublard wins with bombs: alone, or for the Enlisted if one of them.

        <b>Absence:</b> a day and a night with no sign of life brings a substitute or, from night 3, lightning. Think of /away and /testament.
option-enroles = Enlisted: { $value ->
        [0] by table size
       *[other] { $value }
    }
rules-card =
    🃏 <b>{ $name }</b>

    { $rule }

    Sides are dealt apart: this class may be enlisted, or not.

side-bons = the Good
    .goal = remove all the Enlisted.
side-enroles = the Enlisted
    .goal = leave only the Enlisted. Each night your side chooses a victim, beside any class power.
side-roublard = the Roublard
    .goal = see a dawn at which everyone else alive carries one of your bombs. You pass for one of the Good, but do not win with them.
word-pack = from the Enlisted
word-spell = from spells

## Classes

card-aventurier = Adventurer
    .rule = No spell and no relic: a vote at the council, and common sense.
card-xelor = Xélor
    .rule = On nights 2 to 5 you may freeze a player, never the same two nights running: their class order does nothing. The Iop and the Ecaflip ignore it, and you are not told.
card-sadida = Sadida
    .rule = You have five dolls, one a night, each once a game. The <b>mad doll</b> blocks a player. The <b>blocker doll</b> protects a player, yourself too. The <b>inflatable doll</b> tells you the class that the Enlisted attack, and may heal it. The <b>sacrificial doll</b> casts a hidden vote against a player. The <b>mighty doll</b> gives you a hidden vote the next day.
card-pandawa = Pandawa
    .rule = Each night you may get a player too drunk to kill: their voice as one of the Enlisted is lost, and an Iop is blocked. Drink does nothing to the Sram. On the mornings of days 1 to 4 you may charm a player: if they vote against you, their ballot does not count, and they never know.
card-feca = Féca
    .rule = Each night you shield a player, either from the Enlisted or from spells (the dagger, the Iop’s blow and a bomb). Never the same player two nights running, and yourself only from night 3.
card-zobal = Zobal
    .rule = Your mask depends on your side, and serves once. Among the Enlisted, <b>fury</b> makes their attack unstoppable. Otherwise, the <b>ward</b>, chosen by day or at night, protects a player from one attack, until it breaks or through the night after your death.
card-osamodas = Osamodas
    .rule = Your dragonling dies once in your place, against the Enlisted or the dagger. While it lives, it may add a hidden vote at the council, twice a game.
card-sram = Sram
    .rule = Once a game, at night, you stab a player. The Pandawa’s drink does nothing to you, and the Ecaflip cannot spy on you.
card-iop = Iop
    .rule = Once a game, at night, you smash a player: no heal or dragonling saves them. The Xélor cannot freeze you, but the drink and the mad doll stop you.
card-eniripsa = Eniripsa
    .rule = Late each night you learn which classes the Enlisted and the dagger attack. You may heal one, yourself too. Your one heal is spent only if it stops an attack.
card-sacrieur = Sacrieur
    .rule = When you die, you take the player of your choice with you, and nothing protects them. Once a game, by day or at night, you may bind yourself to a player: at the first night attack that would kill them, fury aside, you die instead.
card-cra = Crâ
    .rule = Four times a game, at night, you watch a player: at dawn you learn their class and their side.
card-roublard = Roublard
    .rule = Each night you plant bombs, and their carriers never know. If not enlisted, you plant two and play for yourself: you win at the dawn when everyone else alive carries one. If enlisted, you plant one, and the Enlisted win once all their foes carry one.
card-ecaflip = Ecaflip
    .rule = Each night you spy on a class, and on a second if the first did nothing: you learn whom it aimed at. The Enutrof, the Pandawa, the Sacrieur, the Sram and the Adventurers elude you. Nothing can block you.
card-enutrof = Enutrof
    .rule = Each morning, before the debate, you may stake a hidden vote against a player, beside your own. At dawn you learn which class the Crâ watched, and which the Ecaflip spied on.
card-orcen = Orcen
    .rule = In the night after an execution you raise the dead player, and use their class’s night power as if it were new. I will tell you each time what it lends you.
topic-capitaine = The Captain
    .rule = Elected on day 0, whatever their class and side. Their ballot counts one. On a tie, hidden votes included, they alone are told, and decide before the verdict; if they say nothing, their ballot decides if it is on one of the tied, and otherwise nobody dies. When they die they name a successor.
topic-defences = Attacks and defences
    .rule =
        Each attack meets the defences in this order, and the first that holds ends it.

        1. <b>The Féca’s shield</b>: the Enlisted, or else the dagger and the Iop.
        2. <b>The blocker doll</b>, or a Roublard raised by the Orcen: all three.
        3. <b>The Zobal’s ward</b>: all three, once.
        4. <b>The dragonling</b>: the Enlisted or the dagger, once.
        5. <b>The inflatable doll</b>: the Enlisted.
        6. <b>The Eniripsa’s heal</b>: the Enlisted and the dagger.
        7. <b>The Sacrieur’s bond</b>: all three, and the Sacrieur dies instead.

        Nothing stops the Zobal’s fury, or the Sacrieur’s last blow.

## Powers

power-target = The attack of the Enlisted
    .ask = Which soul do you offer the demon tonight? Tap a name, or write “I target #Name#”.
    .idle = { $why ->
        [alone] Nobody else hunts: with no target, the Enlisted do not attack.
       *[other] With no target, you leave it to the other Enlisted.
    }
power-decide = The Captain’s word
    .ask = Whom do you condemn? Nobody will know that you decided.
    .idle = If you do not answer, your ballot decides if it names one of them; otherwise nobody dies.
power-testament-decide = Tie testament
    .ask = On a tie, if you do not answer, I will condemn the first of these names who is among the tied.
power-freeze = The freeze
    .ask = For whom does time stop tonight?
choice-doll = The dolls
    .ask = Do you bring out a doll tonight? Each serves only once.
power-doll-folle = The mad doll
    .ask = Whom do you block?
    .button = 🌀 The mad doll: block…
    .first = The mad doll: whom do you block tonight?
    .chosen = the mad doll, on { $first }
power-doll-bloqueuse = The blocker doll
    .ask = Whom do you protect?
    .button = 🛡 The blocker doll: protect…
    .first = The blocker doll: whom do you protect tonight?
    .chosen = the blocker doll, on { $first }
power-doll-gonflable = The inflatable doll
    .button = 🎈 The inflatable doll: heal
    .chosen = the inflatable doll
power-doll-sacrifiee = The sacrificial doll
    .ask = Against whom does it vote?
    .button = 📍 The sacrificial doll: a vote against…
    .first = The sacrificial doll: against whom will it vote tomorrow?
    .chosen = the sacrificial doll, against { $first }
power-doll-surpuissante = The mighty doll
    .button = 💪 The mighty doll: a vote tomorrow
    .chosen = the mighty doll
power-doll-heal = The inflatable doll’s heal
    .ask = Do you heal this class? The doll is spent either way.
    .chosen = to heal the { $first }
power-testament-doll-heal = The inflatable doll’s testament
    .ask = On the night you bring out the inflatable doll, you will have little time to answer. Which classes should I heal in your name? No hurry: /testament brings you back here.
power-doll-extra = The mighty doll’s vote
    .ask = Against whom does your doll cast its hidden vote?
power-drink = A round of drinks
    .ask = Who will drink too much to kill tonight?
power-charm = The charm
    .ask = Whom do you charm for the day? If they vote against you, their ballot will not count.
power-shield = The shield
    .ask = Choose a player, then their shield. Spells are the dagger, the Iop’s blow and bombs.
    .next = From what do you shield { $picks }?
    .chosen = to shield { $first } { $second }
power-fury = The mask of fury
    .ask = Do you make tonight’s attack unstoppable? With no attack, the mask is not spent.
    .button = 👹 Put on the mask
    .chosen = fury
power-ward = The warding mask
    .ask = Whom do you protect from the next attack on them?{ $manner ->
        [kept] { " " }It will be your order for the coming night.
       *[asked] { "" }
    }
power-dragonnet = The dragonling
power-dragonnet-extra = The dragonling’s vote
    .ask = Against whom does your dragonling cast a hidden vote today?
power-stab = The dagger
    .ask = Whom do you stab tonight?
power-smash = The Iop’s wrath
    .ask = Whom do you smash tonight?
power-heal = The heal
    .ask = Which class do you heal? Your heal is spent only if it stops an attack.
    .chosen = to heal the { $first }
power-testament-heal = Healing testament
    .ask = You will have little time to answer. If you say nothing, I will heal the first of these classes that is attacked. No hurry: /testament brings you back here.
power-shoot = The last blow
    .ask = You have blood enough for one blow, which nothing stops. Whom do you take with you?
power-testament-shoot = Last blow testament
    .ask = If you die, unless by lightning, you at once take with you the first of these names still alive. No hurry: /testament brings you back here.
power-guard = The blood bond
    .ask = Do you bind yourself to someone, for the rest of your life? If a night attack would kill them, you die instead.{ $manner ->
        [kept] { " " }It will be your order for the coming night.
       *[asked] { "" }
    }
power-probe = The Crâ’s eye
    .ask = Whose class and side do you want to know? The answer comes at dawn.
power-bomb = The bombs
    .ask = Whom do you rig tonight?
    .done = ✓ Already carrying a bomb: { $picks }.
power-spy = The Ecaflip’s bet
    .ask = Which class do you spy on? You may add a second, to serve if the first did nothing.
power-extra = The Enutrof’s stake
    .ask = Against whom do you stake your hidden vote today?
power-raise = Raising the dead
    .ask = The council left several dead. Which do you raise? The company will learn of it at dawn.
    .idle = If you do not answer, you keep the condemned.

refused-nobody-to-raise = You do not have several dead to choose from.

## In the group

announced-game-opens = ⚔️ <b>Camp is pitched at Almuroz.</b> There are { $count } of you around the fire, and a few shadows do not follow the flames.
announced-condemned = ⚔️ With every vote counted, even those nobody heard, the company condemns <b>{ $who }</b>.
announced-no-execution = ⚔️ With every vote counted, the blades stay sheathed: nobody is condemned.
announced-card = ☠️ <b>{ $who }</b> has fallen: <b>{ $card }</b>, on the side of <b>{ $side }</b>.
announced-raised = 🧟 A grave lies open: last night the Orcen raised <b>{ $who }</b>.
won-by-bombs = Every one of the Roublard’s foes carries a bomb.
board-dead = ☠️ { $who }: { $card }, on the side of { $side }

## To one player

told-card = 🏹 Your eye does not lie. <b>{ $who }</b>: <b>{ $card }</b>, on the side of <b>{ $side }</b>.
told-blocked = ⛓ Something tied your hands last night. If you gave a class order, it did nothing and is not spent.
told-attacked = 🩸 You sense an attack on this class: <b>{ $card }</b>.
told-heal-given = 💚 Your heal, on the <b>{ $card }</b>, { $why ->
        [spent] stopped an attack, and is spent.
       *[kept] stopped no attack, so you keep it.
    }
told-doll-healed = 🎈 Your inflatable doll gave its heal to this class: <b>{ $card }</b>.
told-ward-given = 🎭 Your ward was placed on <b>{ $who }</b>.
told-bond-sworn = 🩸 Your blood bond with <b>{ $who }</b> is sworn.
told-dragonnet-died = 🐉 You were attacked last night, and your dragonling died in your place.
told-bombed = 💣 <b>{ $who }</b> carries one of your bombs.
told-acted = 🎲 The <b>{ $card }</b> acted last night{ $names_count ->
        [0] , aiming at nobody.
       *[other] , on <b>{ $names }</b>.
    }
told-idle = 🎲 <b>{ $card }</b>: nothing seen last night. That class did not act, or is not here.
told-osamodas = 🎲 The <b>Osamodas</b> was attacked last night{ $fate ->
        [saved] , and the dragonling took the blow.
       *[hit] , and the dragonling did not take the blow.
    }
told-cra-saw = 💰 Word is that the Crâ watched this class: <b>{ $card }</b>.
told-ecaflip-spied = 💰 Word is that the Ecaflip spied on this class: <b>{ $card }</b>.
told-tie = ⚖️ Hidden votes included, it is a tie between <b>{ $names }</b>. Nobody else knows.
told-zombie = 🧟 You raise <b>{ $who }</b> ({ $card }) for tonight. { $why ->
        [roublard] The body is your shield: you need do nothing.
        [osamodas] The dragonling watches over you: you need do nothing.
        [enutrof] At dawn you will learn what the Crâ and the Ecaflip sought.
        [sacrieur] If you die at this dawn, you will have the last blow.
        [eniripsa] You will sense the attacks late in the night, and may heal.
        [aventurier] Alas, that class has nothing to lend.
       *[other] That class’s power is yours until dawn.
    }
told-room-entered = { $room_id ->
        [graveyard] 🪦 <b>The graveyard is open to you.</b> Write to me here, and the other dead will read it.
       *[pack] 💬 <b>The circle of the Enlisted is open to you.</b> { $why ->
            [alone] Nobody else is there for now.
           *[other] Write to me here, and your accomplices will read it.
        }
    }

## Rooms

room-pack = Circle of the Enlisted
