# The numbers of the rules, as they are announced when a host changes them.

house-rule = ⚙️ { $rule }
rule-uses = { $power } : { $value } fois dans la partie
rule-faces = { $die } : { $value } faces (au-delà du maximum du livre, on lit ce maximum)
rule-minutes = { $step ->
        [election] Durée de l’élection
        [council] Durée du vote
        [dusk] Délai entre le vote et le verdict
        [hunt] Durée de la chasse
        [late] Délai entre la chasse et l’aube
       *[afterword] Délai laissé aux morts pour un dernier geste
    } : { $length }
rule-leader_weight = Poids de la voix du { -leader } : { $value }
rule-lightning_night = La foudre frappe dès la nuit { $value }
rule-absence_rounds = Absence déclarée la plus longue, en tours (un jour et une nuit) : { $value }
rule-quiet_dawns = Aubes de suite sans mort avant la partie nulle : { $value }

## Ankh-Morpork

rule-bites = Morsures du Vampire par nuit : { $value } au plus
rule-mark_votes = Voix que vaut la marque de Vétérini : { $value }
die-dame = Dé de la Dame

## City Wars

rule-dictator_weight = Poids de la voix du Dictateur : { $value }
rule-virus_uses = Contaminations : { $value }
rule-bullet_uses = Balles du Sniper : { $value }
rule-armour_uses = Meurtres que l’armure arrête : { $value }
die-peste = Dé de la petite peste
die-sniper = Dé du Sniper
die-appat = Dé de l’Appât
die-procureur = Dé du Procureur
die-h4cker = Dé du H4cker
die-grief = Dé du chagrin

## Almuroz

rule-freeze_first_night = Le Xélor gèle dès la nuit { $value }
rule-freeze_last_night = Le Xélor gèle jusqu’à la nuit { $value }
rule-charm_last_day = Le charme agit jusqu’au jour { $value }
rule-self_shield_night = Le Féca peut se protéger lui-même dès la nuit { $value }
rule-bombs = Bombes du Roublard par nuit : { $value }
rule-enrolled_bombs = Bombes par nuit d’un Roublard enrôlé : { $value }
rule-dragonnet_uses = Attaques que le dragonnet arrête : { $value }
