# What befell the store: a game that is restored, lost or set back.

restored = 💾 Après une panne, je reprends la partie telle qu’elle était { $at }. Ce qui a suivi est oublié : vérifiez votre vote ci-dessous, et vos choix en privé.
restored-paused = 💾 Après une panne, je retrouve la partie telle qu’elle était { $at }. Ce qui a suivi est oublié. Elle est en pause : tapez /reprendre quand vous serez là, puis vérifiez votre vote, et vos choix en privé.
restored-signup = 💾 Après une panne, je reprends la préparation de la partie telle qu’elle était { $at }. Ce qui a suivi est oublié : vérifiez ci-dessous que rien ni personne ne manque.
game-lost = 💾 Une panne vient d’effacer cette partie de ma mémoire, j’en suis désolé. Prévenez la personne qui m’héberge : avec une sauvegarde, elle peut la faire revenir. D’ici là, gardez vos cartes secrètes et ne lancez pas de nouvelle partie.
game-set-back = 💾 Une panne m’a fait oublier les derniers instants de cette partie. Vérifiez votre vote, et vos choix en privé avec /moi.
