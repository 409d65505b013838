# One person sends more than anyone needs to.

refused-too-many-taps = Trop d’appuis en une minute : celui-ci ne compte pas. Réessaie dans { $seconds } s.
refused-too-many-messages = Trop de messages en une minute : celui-ci ne compte pas, ni ceux que tu m’adresseras d’ici { $seconds } s. Renvoie-les ensuite. Les boutons marchent toujours.
refused-too-long-for-a-group = Ma réponse serait trop longue pour le groupe. Demande-la-moi en privé.
refused-too-many-replies = Trop de demandes dans le groupe : celle-ci ne compte pas, et je n’y répondrai pas aux tiennes d’ici { $seconds } s. Tu peux toujours voter, ou m’écrire en privé.
