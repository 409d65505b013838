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
rule-quiet_dawns = Dawns in a row with no death before a draw: { $value }

## Ankh-Morpork

rule-bites = The Vampire’s bites a night: { $value } at most
rule-mark_votes = Votes that Vétérini’s mark is worth: { $value }
die-dame = La Dame’s die

## City Wars

rule-dictator_weight = Weight of the Dictateur’s vote: { $value }
rule-virus_uses = Contaminations: { $value }
rule-bullet_uses = The Sniper’s bullets: { $value }
rule-armour_uses = Murders that the armour stops: { $value }
die-peste = The petite peste’s die
die-sniper = The Sniper’s die
die-appat = The Appât’s die
die-procureur = The Procureur’s die
die-h4cker = The H4cker’s die
die-grief = The die of grief

## Almuroz

rule-freeze_first_night = The Xélor freezes from night { $value }
rule-freeze_last_night = The Xélor freezes until night { $value }
rule-charm_last_day = The charm works until day { $value }
rule-self_shield_night = The Féca may take the shield from night { $value }
rule-bombs = The Roublard’s bombs a night: { $value }
rule-enrolled_bombs = An enrolled Roublard’s bombs a night: { $value }
rule-dragonnet_uses = Attacks that the dragonnet stops: { $value }
