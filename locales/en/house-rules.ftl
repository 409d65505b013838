# The numbers of the rules, as they are announced when a host changes them.

house-rule = ⚙️ { $rule }
rule-uses = { $power }: { $value } { $value ->
        [one] use
       *[other] uses
    } in the game
rule-faces = { $die }: { $value } faces (any above the book’s highest count as that one)
rule-minutes = { $step ->
        [election] Length of the election
        [council] Length of the vote
        [dusk] Time from the vote to the verdict
        [hunt] Length of the hunt
        [late] Time from the hunt to dawn
       *[afterword] Time left to the dead for a last act
    }: { $length }
rule-leader_weight = Weight of the { -leader }’s vote: { $value }
rule-lightning_night = Lightning strikes from night { $value }
rule-absence_rounds = Longest declared absence, in rounds (a day and a night): { $value }
rule-testament_names = Names in a vote or target testament: { $value } at most
rule-quiet_dawns = Dawns in a row with no death before a draw: { $value }

## Ankh-Morpork

rule-bites = The Vampire’s bites a night: { $value } at most
rule-mark_votes = Votes that Vétérini’s mark is worth: { $value }
rule-dissenters = Horsemen needed to overrule Death: { $value }
rule-blank_percent = No pyre above { $value }% of blanks
rule-dame_fails_up_to = The Lady’s favour fails on a roll of up to { $value }
rule-pledge_last_night = Hrun may pledge until night { $value }
die-dame = The Lady’s die

## City Wars

rule-dictator_weight = Weight of the Dictator’s vote: { $value }
rule-virus_uses = Contaminations: { $value }
rule-bullet_uses = The Sniper’s bullets: { $value }
rule-armour_uses = Murders that the armour stops: { $value }
rule-decrees = The Dictator’s decrees: { $value }
rule-revive_afterwords = A ghost’s time to change a fate: { $value } times that of a last act
rule-friends = A lover’s friends: { $value }
rule-procureur_votes_on_3 = Votes against the Prosecutor on a 3: { $value }
rule-procureur_votes_on_4 = Votes against the Prosecutor on a 4: { $value }
rule-procureur_votes_on_5 = Votes against the accused on a 5: { $value }
rule-sniper_grazes_from = The Sniper grazes from a roll of { $value }
rule-sniper_stops_from = The Sniper stops the hunt from a roll of { $value }
rule-sniper_kills_from = The Sniper kills from a roll of { $value }
rule-appat_dies_up_to = A fleeing Bait dies on a roll of up to { $value }
rule-h4cker_loses_up_to = The H4cker loses the power on a roll of up to { $value }
die-peste = The Little Pest’s die
die-sniper = The Sniper’s die
die-appat = The Bait’s die
die-procureur = The Prosecutor’s die
die-h4cker = The H4cker’s die
die-grief = The die of grief

## Almuroz

rule-freeze_first_night = The Xélor freezes from night { $value }
rule-freeze_last_night = The Xélor freezes until night { $value }
rule-charm_last_day = The charm works until day { $value }
rule-self_shield_night = The Féca may take the shield from night { $value }
rule-hidden_vote_weight = Weight of a hidden vote: { $value }
rule-spied_classes = Classes that the Ecaflip may name: { $value }
rule-bombs = The Roublard’s bombs a night: { $value }
rule-enrolled_bombs = An enrolled Roublard’s bombs a night: { $value }
rule-dragonnet_uses = Attacks that the dragonling stops: { $value }
