# Themes: a host's own scenes and names, and what can be wrong with them.

leader-title = { -leader }
# A card's name, for a host's scene. A book lists the cards that take another article, or none.
with-its-article = le { $name }

check-scenes = 🎬 Les scènes, lues avec un exemple :
check-scene = { $key } : { $text }

refused-theme-unknown-scene = Je ne connais pas la scène « { $key } ». Au choix : { $allowed }.
refused-theme-misspelt-scene = Je ne connais pas la scène « { $key } ». Voulais-tu dire « { $near } » ?
refused-theme-scene-for-all = « { $key } » : seules une mort et une victoire peuvent avoir un texte pour une carte ou un camp.
refused-theme-unknown-name = Ce livre n’a ni carte ni camp « { $value } ». Au choix : { $allowed }.
refused-theme-misspelt-name = Ce livre n’a ni carte ni camp « { $value } ». Voulais-tu dire « { $near } » ?
refused-theme-not-a-text = « { $key } » attend un texte entre guillemets, ou une liste de textes.
refused-theme-empty-text = « { $key } » est vide : écris son texte, ou retire-le.
refused-theme-too-many-texts = « { $key } » peut avoir { $most } textes au plus.
refused-theme-open-brace = Il manque une accolade à « { $value } ». Pour écrire une accolade telle quelle, double-la.
refused-theme-misspelt-placeholder = Je ne sais pas remplir { $value }. Voulais-tu dire { $near } ?
refused-theme-unknown-placeholder = Je ne sais pas remplir { $value }. { $names_count ->
        [0] Cette scène n’a rien à remplir.
       *[other] Cette scène accepte { $names }.
    } Pour écrire une accolade telle quelle, double-la.
refused-theme-placeholder-elsewhere = { $value } ne peut pas servir dans « { $key } » : le groupe n’aurait rien à y lire à ce moment-là. { $names_count ->
        [0] Cette scène n’a rien à remplir.
       *[other] Cette scène accepte { $names }.
    }
refused-theme-name-taken = « { $value } » est déjà le nom { $kind ->
        [side] d’un autre camp
        [card] d’une autre carte
        [tag] d’une autre marque
       *[power] d’un autre pouvoir
    } de ce livre.
refused-theme-wrong-article = « { $value } » : un nom se donne avec le, la, l’ ou les, comme « le Parasite ».
refused-theme-leader-article = « { $value } » : ce titre se donne au singulier et avec son article, comme « la Commandante ».
refused-theme-no-article = « { $value } » n’a pas d’article, et sera lu comme un nom propre. Sinon, ajoute le, la, l’ ou les.
refused-theme-leftovers = Les joueurs liront encore ces noms du livre : { $names }. Renomme-les, ou donne une composition dont toutes les cartes sont renommées : les autres quitteront le livre.
refused-theme-dotted-key = Cette scène a déjà un texte, et ne peut donc pas prendre un point. Au lieu de « { $key } », écris <code>{ $fix }</code>
