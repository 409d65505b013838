# Between two games.

button-tell-me = 🔔 Me prévenir de la prochaine
will-be-told = 🔔 Entendu : je t’écrirai ici, une fois, dès que « { $title } » ouvrira ses prochaines inscriptions.
button-stop-waiting = 🔕 Ne plus me prévenir
no-longer-waiting = 🔕 Entendu, je ne te préviendrai pas.
signup-is-open = 🔔 Les inscriptions sont ouvertes dans « { $title } » : <b>{ $book }</b>. Le rythme et les règles sont annoncés dans le groupe.
refused-too-many-waiting = { $most } personnes attendent déjà la prochaine partie, et je ne peux pas en prévenir davantage.
button-play-again = 🔁 Rejouer, mêmes réglages
refused-set-up-is-gone = Je n’ai plus les réglages de cette partie. /nouvelle en prépare une autre.
button-earlier-games = 📜 Parties passées
earlier-games = 📜 De quelle partie faut-il ressortir la chronique ?
earlier-games-too = Toutes les parties de mes archives :
earlier-games-only = 📜 La chronique de la partie en cours attend sa fin. Voici celles des précédentes :
earlier-game = { $date } · { $book }
earlier-game-date = d MMM, HH'h'mm
refused-chronicle-is-gone = Cette partie n’est plus dans mes archives, qui remontent à { $days } jours.
