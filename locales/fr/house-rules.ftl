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
rule-testament_names = Noms dans un testament de vote ou de cible : { $value } au plus
rule-quiet_dawns = Aubes de suite sans mort avant la partie nulle : { $value }

## Ankh-Morpork

rule-bites = Morsures du Vampire par nuit : { $value } au plus
rule-mark_votes = Voix que vaut la marque de Vétérini : { $value }
rule-dissenters = Cavaliers qu’il faut pour contredire la Mort : { $value }
rule-blank_percent = Pas de bûcher au-delà de { $value } % de blancs
rule-dame_fails_up_to = La faveur de la Dame échoue jusqu’à { $value } au dé
rule-pledge_last_night = Hrun peut prêter serment jusqu’à la nuit { $value }
die-dame = Dé de la Dame

## City Wars

rule-dictator_weight = Poids de la voix du Dictateur : { $value }
rule-virus_uses = Contaminations : { $value }
rule-bullet_uses = Balles du Sniper : { $value }
rule-armour_uses = Meurtres que l’armure arrête : { $value }
rule-decrees = Décrets du Dictateur : { $value }
rule-revive_afterwords = Délai d’un fantôme pour changer un destin : { $value } fois celui d’un dernier geste
rule-friends = Amis d’un amoureux : { $value }
rule-procureur_votes_on_3 = Voix contre le Procureur sur un 3 : { $value }
rule-procureur_votes_on_4 = Voix contre le Procureur sur un 4 : { $value }
rule-procureur_votes_on_5 = Voix contre l’accusé sur un 5 : { $value }
rule-sniper_grazes_from = Le Sniper effleure à partir de { $value } au dé
rule-sniper_stops_from = Le Sniper arrête la chasse à partir de { $value } au dé
rule-sniper_kills_from = Le Sniper tue à partir de { $value } au dé
rule-appat_dies_up_to = L’Appât en fuite meurt jusqu’à { $value } au dé
rule-h4cker_loses_up_to = Le H4cker perd son pouvoir jusqu’à { $value } au dé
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
rule-hidden_vote_weight = Poids d’une voix cachée : { $value }
rule-spied_classes = Classes que l’Ecaflip peut nommer : { $value }
rule-bombs = Bombes du Roublard par nuit : { $value }
rule-enrolled_bombs = Bombes par nuit d’un Roublard enrôlé : { $value }
rule-dragonnet_uses = Attaques que le dragonnet arrête : { $value }
