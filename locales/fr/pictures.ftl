## The pictures of cards and scenes

# A host types these as captions. None may be the name of a card.
picture-of-nightfall = Tombée de la nuit
picture-of-dawn = Aube
picture-of-quiet-dawn = Aube calme
picture-of-death = Décès
picture-of-council = Conseil
picture-of-condemned = Condamnation
picture-of-no-execution = Sans exécution
picture-of-victory = Victoire
picture-of-back = Dos
# Before a name, it says that a card is meant and not a scene.
picture-card-word = carte

button-pictures = 🖼 Images
button-all-pictures = 🖼 Toutes les images
button-remove-picture = 🗑 Retirer cette image

pictures-title = 🖼 <b>Les images de « { $title } »</b>
pictures-how =
    Avant la distribution, envoie-moi ici une photo ou un GIF, avec pour légende le nom d’une carte ou d’une scène. Une nouvelle image remplace l’ancienne.

    🃏 L’image d’une <b>carte</b> arrive floutée à qui la reçoit, puis dans le groupe quand la carte y est montrée. Les autres reçoivent un dos de carte, que la légende « { $back } » permet de choisir.

    🎬 Les <b>scènes</b> : { $scenes }.
pictures-who-sees = { $public ->
        [1] Tout le monde peut regarder ces images : en décrire une ne prouve donc rien. Si tu choisis un paquet secret, il n’y aura plus que toi.
       *[0] Tant que le paquet est secret, personne d’autre ne peut regarder ces images. Deux personnes qui ont la même carte pourraient se reconnaître en décrivant la leur.
    }
pictures-two-kinds = ⚠️ Les cartes mêlent photos et GIF, et une notification dit lequel des deux arrive. Pour qu’un regard sur un téléphone n’apprenne rien, n’utilise qu’une sorte, « { $back } » compris.
pictures-count = { $count ->
        [0] Aucune image pour l’instant.
        [one] Une image. Touche son nom pour la voir.
       *[other] { $count } images. Touche un nom pour en voir une.
    }
picture-shown = <b>{ $name }</b>{ $host ->
        [1] { " " }: pour remplacer cette image, envoies-en une autre avec la même légende.
       *[0] { "" }
    }
picture-kept = ✅ { $replaces ->
        [1] Image remplacée
       *[0] Image gardée
    } pour { $kind ->
        [card] la carte <b>{ $name }</b>.
        [back] le dos des cartes qui n’ont pas la leur.
       *[scene] la scène <b>{ $name }</b>.
    }
picture-moved = Ce n’est plus celle de « { $name } ».
picture-namesake = Une carte porte aussi ce nom. Pour elle, écris en légende « carte { $name } ».
picture-not-kept = { $why ->
        [file] Il me faut une photo ou un GIF, pas un fichier, une vidéo ou un autocollant : rien n’est gardé. Renvoie-la comme photo, avec sa légende.
        [album] Cette image de l’album n’a pas de légende : elle n’est pas gardée. Modifie-la pour lui donner le nom d’une carte ou d’une scène.
        [bare] Cette image n’a pas de légende : elle n’est pas gardée. Modifie-la pour lui donner le nom d’une carte ou d’une scène.
       *[unknown] Cette légende n’est le nom d’aucune carte ni d’aucune scène de cette partie : rien n’a changé.
    }
picture-nearest = Voulais-tu dire <b>{ $name }</b> ?
picture-stays = « { $name } » garde l’image que ce message lui avait donnée.
picture-removed = Image retirée.

picture-dealt = 🃏 L’image de ta carte ou, à défaut, son dos.
picture-revealed = 🃏 <b>{ $who }</b> : { $card }
picture-lost = 🖼 Il y avait ici une image, que Telegram n’a pas acceptée.
picture-with-draft = 🖼 Avec ton image, pour cette fois seulement.

refused-pictures-secret = Le paquet est secret, et la liste des images pourrait le trahir.
refused-pictures-fixed = Les cartes sont distribuées : les images ne changent plus. Celle-ci reste telle que tu l’avais envoyée.
refused-picture-late = Les cartes sont distribuées : les images ne changent plus. Celle-ci n’est ni gardée ni transmise. Si elle était pour un salon, renvoie-la avec une autre légende.
refused-picture-not-host = Cette image n’est ni gardée ni transmise. Seul l’hôte d’une partie peut l’illustrer, avant la distribution.
refused-picture-gone = Cette image n’est plus là.
refused-mj-text-or-picture = Comme MJ, tu ne peux me confier que du texte, une photo ou un GIF : rien n’a été transmis.
